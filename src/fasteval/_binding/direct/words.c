/* Scoring Cactus Kev's card words, for the stand-in for treys. */
#include "entries.h"

/* The card that has the word's rank and suit bits: see scoring/evaluate.c. */
FE_INLINE size_t card_of_word(size_t word) {
    const size_t rank = word >> 8 & 15;
    const size_t suit = 3 - (size_t)fe_lowest_bit(word >> 12 | 8);
    return 4 * rank + suit;
}

FE_INLINE bool read_words(PyObject *object, fe_card cards[7], size_t *size) {
    if (!is_sequence(object) || *size + (size_t)Py_SIZE(object) > 7)
        return false;
    PyObject **items = PySequence_Fast_ITEMS(object);
    for (Py_ssize_t i = 0, count = Py_SIZE(object); i < count; i++) {
        const size_t word = small_int(items[i]), card = card_of_word(word);
        if (fe_card_words[card] != word || card >= 52)
            return false;
        cards[(*size)++] = (fe_card)card;
    }
    return true;
}

/* A method that scores two lists of words, or else calls self._evaluate. */
static PyObject *evaluate_words(PyObject *self, PyObject *const *args, Py_ssize_t count,
                                PyObject *keywords) {
    fe_card cards[7];
    size_t size = 0;
    uint16_t score;
    if (count == 2 && !keywords && read_words(args[0], cards, &size) &&
        read_words(args[1], cards, &size) && fe_evaluate(cards, size, &score) == FE_OK)
        return PyLong_FromLong(score);
    PyObject *method = PyObject_GetAttrString(self, "_evaluate");
    PyObject *result = method ? PyObject_Vectorcall(method, args, (size_t)count, keywords) : NULL;
    Py_XDECREF(method);
    return result;
}

static PyMethodDef words_method = {
    "evaluate", WITH_KEYWORDS(evaluate_words),
    "evaluate($self, hand, board)\n--\n\n"
    "Score the best five of 5 to 7 cards, however the two lists divide them."};

static PyObject *make_words_method(PyObject *module, PyObject *owner) {
    (void)module;
    if (!PyType_Check(owner))
        return PyErr_Format(PyExc_TypeError, "a method needs a class");
    return PyDescr_NewMethod((PyTypeObject *)owner, &words_method);
}

PyMethodDef word_entries[] = {
    {"make_words_method", make_words_method, METH_O, "The method that scores card words."},
    {NULL, NULL, 0, NULL}};

/* The extension module: cffi's `ffi` and `lib`, and a direct CPython entry for the calls that score
 * one hand, where cffi's own overhead would be most of the time.
 *
 * Only exact lists, tuples, ints and ASCII strings are read here, so no Python code can run while a
 * borrowed item is in use. Every other call, and every call with a fault, goes whole to the Python
 * reader, which owns the error messages. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "base/cards.h"
#include "base/text.h"

enum { MOST_CARDS = 54, NOT_READ = -1 };

static PyObject *reader; /* reader(function name, *args, **kwargs) */

/* The value of a small int that is not negative; something huge for any other object. */
FE_INLINE size_t small_int(PyObject *item) {
    if (FE_UNLIKELY(!PyLong_CheckExact(item)))
        return SIZE_MAX;
    PyLongObject *number = (PyLongObject *)item;
#if PY_VERSION_HEX >= 0x030c0000
    return PyUnstable_Long_IsCompact(number) ? (size_t)PyUnstable_Long_CompactValue(number)
                                             : SIZE_MAX;
#else
    size_t digits = (size_t)Py_SIZE(item);
    return FE_UNLIKELY(digits > 1) ? SIZE_MAX : digits * number->ob_digit[0];
#endif
}

FE_INLINE bool is_ascii(PyObject *object) {
    return PyUnicode_CheckExact(object) && PyUnicode_IS_COMPACT_ASCII(object);
}

FE_INLINE bool is_sequence(PyObject *object) {
    return PyList_CheckExact(object) || PyTuple_CheckExact(object);
}

FE_INLINE Py_ssize_t read_items(PyObject *const *items, Py_ssize_t count, fe_card *cards) {
    for (Py_ssize_t i = 0; i < count; i++) {
        size_t card = small_int(items[i]);
        if (FE_UNLIKELY(card > FE_BIG_JOKER)) {
            if (!is_ascii(items[i]) || PyUnicode_GET_LENGTH(items[i]) != 2 ||
                (card = fe_read_name(PyUnicode_DATA(items[i]))) > FE_BIG_JOKER)
                return NOT_READ;
        }
        cards[i] = (fe_card)card;
    }
    return count;
}

/* Reads up to `room` ids, which the caller has yet to check. */
static Py_ssize_t read_argument(PyObject *object, fe_card *cards, Py_ssize_t room) {
    if (is_sequence(object))
        return Py_SIZE(object) > room
                   ? NOT_READ
                   : read_items(PySequence_Fast_ITEMS(object), Py_SIZE(object), cards);
    size_t count;
    if (is_ascii(object) &&
        fe_parse_cards(PyUnicode_DATA(object), (size_t)PyUnicode_GET_LENGTH(object), cards,
                       (size_t)room, &count) == FE_OK)
        return (Py_ssize_t)count;
    return NOT_READ;
}

/* One argument of exactly `count` cards, unrolled: a sequence, "AsKs..." or "As Ks ...". */
FE_INLINE bool read_exactly(PyObject *object, Py_ssize_t count, fe_card *cards) {
    if (is_sequence(object))
        return Py_SIZE(object) == count &&
               read_items(PySequence_Fast_ITEMS(object), count, cards) == count;
    if (!is_ascii(object))
        return false;
    const char *text = PyUnicode_DATA(object);
    unsigned faults = 0;
    if (PyUnicode_GET_LENGTH(object) == 2 * count) {
        for (Py_ssize_t i = 0; i < count; i++)
            faults |= cards[i] = (fe_card)fe_read_name(text + 2 * i);
    } else if (PyUnicode_GET_LENGTH(object) == 3 * count - 1) {
        for (Py_ssize_t i = 0; i < count; i++) {
            faults |= cards[i] = (fe_card)fe_read_name(text + 3 * i);
            faults |= i > 0 && text[3 * i - 1] != ' ' ? 64u : 0u;
        }
    } else {
        return false;
    }
    return faults < 64;
}

static PyObject *ask_reader(const char *name, PyObject *const *args, Py_ssize_t count,
                            PyObject *keywords) {
    if (!reader)
        return PyErr_Format(PyExc_RuntimeError, "fasteval is not fully imported");
    PyObject *label = PyUnicode_FromString(name);
    PyObject *bound = label ? PyMethod_New(reader, label) : NULL;
    PyObject *result = bound ? PyObject_Vectorcall(bound, args, (size_t)count, keywords) : NULL;
    Py_XDECREF(bound);
    Py_XDECREF(label);
    return result;
}

static const fe_game *read_game(PyObject *keywords, PyObject *value) {
    if (PyTuple_GET_SIZE(keywords) != 1 || !is_ascii(PyTuple_GET_ITEM(keywords, 0)) ||
        strcmp(PyUnicode_DATA(PyTuple_GET_ITEM(keywords, 0)), "game") != 0 ||
        PyUnicode_GET_LENGTH(PyTuple_GET_ITEM(keywords, 0)) != 4 || !is_ascii(value))
        return NULL;
    const fe_game *game;
    for (size_t i = 0; (game = fe_game_at(i)); i++)
        if (strcmp(PyUnicode_DATA(value), game->name) == 0)
            break;
    return game && !game->split && strlen(game->name) == (size_t)PyUnicode_GET_LENGTH(value) ? game
                                                                                             : NULL;
}

/* Any form of call. `wanted` is the number of cards, or 0 for `evaluate`, which takes any. */
static PyObject *score_call(const char *name, Py_ssize_t wanted, PyObject *const *args,
                            Py_ssize_t count, PyObject *keywords) {
    const fe_game *game = !keywords ? FE_HOLDEM : wanted ? NULL : read_game(keywords, args[count]);
    fe_card cards[FE_MAX_HOLE + 5];
    Py_ssize_t size = NOT_READ;
    if (game && count == 1 && !game->two_play) {
        size = read_argument(args[0], cards, 7);
    } else if (game && count == 2) {
        const int hole = game->hole_cards;
        if (read_argument(args[0], cards, hole) == hole)
            size = hole + read_argument(args[1], cards + hole, 5);
    } else if (game && wanted && count == wanted) {
        size = read_items(args, count, cards);
    }
    uint16_t score;
    if (size >= 5 && (!wanted || size == wanted) &&
        fe_game_evaluate(game, cards, (size_t)size, &score) == FE_OK)
        return PyLong_FromLong(score);
    return ask_reader(name, args, count, keywords);
}

static PyObject *evaluate7(PyObject *module, PyObject *const *args, Py_ssize_t count,
                           PyObject *keywords) {
    (void)module;
    fe_card cards[7];
    fe_sum sum;
    if (count == 1 && !keywords && read_exactly(args[0], 7, cards) &&
        fe_sum_plain(cards, 7, FE_FULL_DECK, &sum)) {
        const fe_ranking standard = {.scores[2] = fe_standard_scores7,
                                     .flushes = fe_standard_flushes};
        return PyLong_FromLong(fe_sum_score(&standard, sum, 7));
    }
    return score_call("evaluate7", 7, args, count, keywords);
}

static PyObject *evaluate5(PyObject *module, PyObject *const *args, Py_ssize_t count,
                           PyObject *keywords) {
    (void)module;
    fe_card cards[5];
    uint16_t score;
    if (count == 1 && !keywords && read_exactly(args[0], 5, cards) &&
        fe_evaluate(cards, 5, &score) == FE_OK)
        return PyLong_FromLong(score);
    return score_call("evaluate5", 5, args, count, keywords);
}

static PyObject *evaluate(PyObject *module, PyObject *const *args, Py_ssize_t count,
                          PyObject *keywords) {
    (void)module;
    return score_call("evaluate", 0, args, count, keywords);
}

FE_INLINE bool read_words(PyObject *object, fe_card cards[7], size_t *size) {
    if (!is_sequence(object) || *size + (size_t)Py_SIZE(object) > 7)
        return false;
    PyObject **items = PySequence_Fast_ITEMS(object);
    for (Py_ssize_t i = 0, count = Py_SIZE(object); i < count; i++) {
        size_t word = small_int(items[i]);
        size_t card = (word >> 6 & 60) + 3 - (size_t)fe_lowest_bit(word >> 12 | 8);
        if (fe_card_words[card] != word || card >= 52)
            return false;
        cards[(*size)++] = (fe_card)card;
    }
    return true;
}

/* A method that scores two lists of Cactus Kev card words, or else calls self._evaluate. */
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

#define FAST(function) (PyCFunction)(void (*)(void))(function), METH_FASTCALL | METH_KEYWORDS

static PyMethodDef words_method = {
    "evaluate", FAST(evaluate_words),
    "evaluate($self, hand, board)\n--\n\n"
    "Score the best five of 5 to 7 cards, however the two lists divide them."};

static PyObject *make_words_method(PyObject *module, PyObject *owner) {
    (void)module;
    if (!PyType_Check(owner))
        return PyErr_Format(PyExc_TypeError, "a method needs a class");
    return PyDescr_NewMethod((PyTypeObject *)owner, &words_method);
}

static PyObject *read_plain_cards(PyObject *module, PyObject *object) {
    (void)module;
    fe_card cards[MOST_CARDS];
    fe_sum sum = {0, 0};
    Py_ssize_t count = read_argument(object, cards, MOST_CARDS);
    if (count == NOT_READ ||
        fe_sum_checked(cards, (size_t)count, FE_FULL_DECK | FE_JOKER_BITS, &sum) != FE_OK)
        Py_RETURN_NONE;
    return PyBytes_FromStringAndSize((const char *)cards, count);
}

static PyObject *set_reader(PyObject *module, PyObject *function) {
    (void)module;
    Py_XSETREF(reader, Py_NewRef(function));
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"evaluate5", FAST(evaluate5),
     "evaluate5(*cards)\n--\n\n"
     "Score five cards, from 1 (royal flush) to 7462. The lower score wins.\n\n"
     "Takes (cards), (hole, board) or five single cards. Jokers are wild."},
    {"evaluate7", FAST(evaluate7),
     "evaluate7(*cards)\n--\n\n"
     "Score the best five of seven cards, from 1 (royal flush) to 7462. The lower score wins.\n\n"
     "Takes (cards), (hole, board) or seven single cards. Jokers are wild."},
    {"evaluate", FAST(evaluate),
     "evaluate(cards, board=None, *, game='holdem')\n--\n\n"
     "Score the best five of 5, 6 or 7 cards, or of hole cards and a board. The lower score wins."},
    {"make_words_method", make_words_method, METH_O, "The method that scores card words."},
    {"read_plain_cards", read_plain_cards, METH_O,
     "The ids of distinct cards in a common form, as bytes. None for anything else."},
    {"set_reader", set_reader, METH_O, "Name the function that takes the calls not handled here."},
    {NULL, NULL, 0, NULL}};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT,
                                        .m_name = "fasteval._binding._native", .m_size = -1,
                                        .m_methods = methods};

/* The module that cffi generates, linked into this one. */
PyMODINIT_FUNC PyInit__cffi(void);

static int adopt(PyObject *module, PyObject *from, const char *name) {
    PyObject *value = PyObject_GetAttrString(from, name);
    int status = PyModule_AddObjectRef(module, name, value);
    Py_XDECREF(value);
    return status;
}

PyMODINIT_FUNC PyInit__native(void) {
    PyObject *module = PyModule_Create(&definition);
    /* Never released: the library's functions must outlive every caller. */
    PyObject *bound = module ? PyInit__cffi() : NULL;
    if (!bound || adopt(module, bound, "ffi") < 0 || adopt(module, bound, "lib") < 0)
        Py_CLEAR(module);
    return module;
}

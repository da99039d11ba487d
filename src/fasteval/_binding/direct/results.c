#include "results.h"

enum { GAME, BOARD, DEAD, EXACT, SHOWDOWNS, PLAYERS, RESULT_FIELDS };
static const char *const result_names[] = {[GAME] = "game",           [BOARD] = "board",
                                           [DEAD] = "dead",           [EXACT] = "exact",
                                           [SHOWDOWNS] = "showdowns", [PLAYERS] = "players"};

enum {
    HAND,
    EQUITY,
    WIN,
    TIE,
    LOSE,
    WINS,
    TIES,
    ERROR_OF_EQUITY,
    COMBOS,
    CATEGORIES,
    HIGH,
    LOW,
    DEALT,
    PLAYER_FIELDS
};
static const char *const player_names[] = {[HAND] = "hand",     [EQUITY] = "equity",
                                           [WIN] = "win",       [TIE] = "tie",
                                           [LOSE] = "lose",     [WINS] = "wins",
                                           [TIES] = "ties",     [ERROR_OF_EQUITY] = "stderr",
                                           [COMBOS] = "combos", [CATEGORIES] = "categories",
                                           [HIGH] = "high",     [LOW] = "low",
                                           [DEALT] = "_dealt"};
_Static_assert((int)PLAYER_FIELDS <= MOST_FIELDS, "room for every name");

static int fill_class(record_class *kind, PyObject *type, const char *const *names, int count) {
    if (!PyType_Check(type)) {
        PyErr_SetString(PyExc_TypeError, "a result needs a class");
        return -1;
    }
    kind->type = Py_NewRef(type);
    kind->blank = PyDict_New();
    for (int i = 0; i < count; i++) {
        kind->names[i] = kind->blank ? PyUnicode_InternFromString(names[i]) : NULL;
        if (!kind->names[i] || PyDict_SetItem(kind->blank, kind->names[i], Py_None) < 0)
            return -1;
    }
    return 0;
}

static void clear_class(record_class *kind) {
    Py_CLEAR(kind->type);
    Py_CLEAR(kind->blank);
    for (int i = 0; i < MOST_FIELDS; i++)
        Py_CLEAR(kind->names[i]);
}

int result_classes_fill(result_classes *classes, PyObject *result_type, PyObject *player_type) {
    if (fill_class(&classes->result, result_type, result_names, RESULT_FIELDS) < 0)
        return -1;
    return fill_class(&classes->player, player_type, player_names, PLAYER_FIELDS);
}

void result_classes_clear(result_classes *classes) {
    clear_class(&classes->result);
    clear_class(&classes->player);
}

/* An instance being made. After any failure `fields` is NULL, and the rest is skipped. */
typedef struct {
    const record_class *kind;
    PyObject *fields;
} record;

static record start_record(const record_class *kind) {
    return (record){kind, PyDict_Copy(kind->blank)};
}

/* Takes over `value`, which is NULL if making it failed. */
static void set_field(record *made, int field, PyObject *value) {
    if (!value ||
        (made->fields && PyDict_SetItem(made->fields, made->kind->names[field], value) < 0))
        Py_CLEAR(made->fields);
    Py_XDECREF(value);
}

static PyObject *finish_record(record *made) {
    PyTypeObject *type = (PyTypeObject *)made->kind->type;
    PyObject *instance = made->fields ? type->tp_alloc(type, 0) : NULL;
    if (instance && PyObject_GenericSetDict(instance, made->fields, NULL) < 0)
        Py_CLEAR(instance);
    Py_CLEAR(made->fields);
    return instance;
}

static PyObject *card_text(const fe_card_list *cards) {
    const Py_ssize_t length = cards->count ? 3 * (Py_ssize_t)cards->count - 1 : 0;
    PyObject *text = PyUnicode_New(length, 127);
    for (size_t i = 0; text && i < cards->count; i++) {
        char *name = (char *)PyUnicode_DATA(text) + 3 * i;
        fe_format_card(cards->ids[i], name);
        if (i > 0)
            name[-1] = ' ';
    }
    return text;
}

static PyObject *amount(const fe_answer *answer, fe_amount showdowns) {
    return answer->counted ? PyLong_FromUnsignedLongLong(showdowns.count)
                           : PyFloat_FromDouble(showdowns.weight);
}

static PyObject *make_player(const record_class *kind, const fe_question *question, int seat,
                             PyObject *label, const fe_answer *answer) {
    const fe_seat_answer *own = &answer->seats[seat];
    record player = start_record(kind);
    set_field(&player, HAND, label ? Py_NewRef(label) : card_text(&question->players[seat].known));
    set_field(&player, EQUITY, PyFloat_FromDouble(own->equity));
    set_field(&player, WIN, PyFloat_FromDouble(own->win));
    set_field(&player, TIE, PyFloat_FromDouble(own->tie));
    set_field(&player, LOSE, PyFloat_FromDouble(own->lose));
    set_field(&player, WINS, amount(answer, own->wins));
    set_field(&player, TIES, amount(answer, own->ties));
    set_field(&player, ERROR_OF_EQUITY, PyFloat_FromDouble(own->error));
    if (question->game->shares > FE_LOW) {
        set_field(&player, HIGH, PyFloat_FromDouble(own->high));
        set_field(&player, LOW, PyFloat_FromDouble(own->low));
    }
    return finish_record(&player);
}

PyObject *make_result(const result_classes *classes, const fe_question *question, PyObject *game,
                      PyObject *const *labels, const fe_answer *answer) {
    PyObject *players = PyTuple_New(question->player_count);
    for (int seat = 0; players && seat < question->player_count; seat++) {
        PyObject *player = make_player(&classes->player, question, seat, labels[seat], answer);
        if (!player)
            Py_CLEAR(players);
        else
            PyTuple_SET_ITEM(players, seat, player);
    }
    if (!players)
        return NULL;
    record result = start_record(&classes->result);
    set_field(&result, GAME, Py_NewRef(game));
    set_field(&result, BOARD, card_text(&question->board));
    set_field(&result, DEAD, card_text(&question->dead));
    set_field(&result, EXACT, PyBool_FromLong(answer->exact));
    set_field(&result, SHOWDOWNS, amount(answer, answer->showdowns));
    set_field(&result, PLAYERS, players);
    return finish_record(&result);
}

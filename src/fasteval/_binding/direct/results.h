/* Making an EquityResult from the core's answer, as odds/_results.py does. */
#ifndef DIRECT_RESULTS_H
#define DIRECT_RESULTS_H

#include "reading.h"

#include "equity/tally.h"

enum { MOST_FIELDS = 13 };

/* A frozen dataclass, whose own __init__ would take longer than a small job. */
typedef struct {
    PyObject *type;
    PyObject *names[MOST_FIELDS];
    PyObject *blank; /* a dict of every field, each None */
} record_class;

typedef struct {
    record_class result, player;
} result_classes;

/* Takes zeros. Clear them whether or not it fails. */
int result_classes_fill(result_classes *classes, PyObject *result_type, PyObject *player_type);
void result_classes_clear(result_classes *classes);

/* `labels` has each player's text, or NULL where that is the known cards. */
PyObject *make_result(const result_classes *classes, const fe_question *question, PyObject *game,
                      PyObject *const *labels, const fe_answer *answer);

#endif

/* The direct CPython entries, for calls so small that cffi's own overhead would be most of their
 * time. Each file holds one family, and _native.pyi has their signatures. */
#ifndef DIRECT_ENTRIES_H
#define DIRECT_ENTRIES_H

#include "reading.h"

typedef struct {
    PyObject *reader; /* reader(function name, *args, **kwargs) */
} module_state;

extern PyMethodDef scoring_entries[], word_entries[], hand_entries[], showdown_entries[],
    equity_entries[];

#define BY_POSITION(function) (PyCFunction)(void (*)(void))(function), METH_FASTCALL
#define WITH_KEYWORDS(function) BY_POSITION(function) | METH_KEYWORDS

#endif

/* Looking at the items of an exact list or tuple.
 *
 * Under the GIL they are borrowed, and stay valid until Python code runs or the GIL is released.
 * With no GIL another thread may change a list at any time, so its items are copied to a tuple. */
#ifndef DIRECT_SEQUENCES_H
#define DIRECT_SEQUENCES_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "base/platform.h"

typedef struct {
    PyObject *const *items;
    Py_ssize_t count;
    PyObject *copy; /* owned, or NULL */
} sequence;

FE_INLINE bool is_sequence(PyObject *object) {
    return PyList_CheckExact(object) || PyTuple_CheckExact(object);
}

FE_INLINE void close_sequence(sequence *opened) {
#ifdef Py_GIL_DISABLED
    Py_CLEAR(opened->copy);
#else
    (void)opened;
#endif
}

/* False unless the object is one, of at most `most` items. Close it in any case. */
FE_INLINE bool open_sequence(PyObject *object, Py_ssize_t most, sequence *opened) {
    opened->copy = NULL;
    if (!is_sequence(object))
        return false;
#ifdef Py_GIL_DISABLED
    if (PyList_CheckExact(object)) {
        opened->copy = PyList_GET_SIZE(object) <= most ? PyList_AsTuple(object) : NULL;
        if (!opened->copy) {
            PyErr_Clear();
            return false;
        }
        object = opened->copy;
    }
#endif
    opened->items = PySequence_Fast_ITEMS(object);
    opened->count = Py_SIZE(object);
    return opened->count <= most;
}

#endif

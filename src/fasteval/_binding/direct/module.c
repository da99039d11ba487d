/* The extension module: cffi's `ffi` and `lib`, and the direct entries. */
#include "entries.h"

static int traverse(PyObject *module, visitproc visit, void *arg) {
    module_state *state = PyModule_GetState(module);
    Py_VISIT(state->reader);
    Py_VISIT(state->fallbacks);
    Py_VISIT(state->eval7_card);
    Py_VISIT(state->eval7_handtypes);
    return 0;
}

static int clear(PyObject *module) {
    module_state *state = PyModule_GetState(module);
    Py_CLEAR(state->reader);
    Py_CLEAR(state->fallbacks);
    Py_CLEAR(state->eval7_card);
    Py_CLEAR(state->eval7_handtypes);
    return 0;
}

PyModuleDef native_module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "fasteval._binding._native",
    .m_size = sizeof(module_state),
    .m_traverse = traverse,
    .m_clear = clear,
};

/* The module that cffi generates, linked into this one. */
PyMODINIT_FUNC PyInit__cffi(void);

static int adopt(PyObject *module, PyObject *from, const char *name) {
    PyObject *value = PyObject_GetAttrString(from, name);
    int status = PyModule_AddObjectRef(module, name, value);
    Py_XDECREF(value);
    return status;
}

static int fill(PyObject *module) {
    PyMethodDef *families[] = {scoring_entries,    word_entries,        hand_entries,
                               showdown_entries,   equity_entries,      shortcut_entries,
                               eval7_card_entries, eval7_equity_entries};
    module_state *state = PyModule_GetState(module);
    state->fallbacks = PyDict_New();
    if (!state->fallbacks)
        return -1;
    for (size_t i = 0; i < sizeof families / sizeof *families; i++)
        if (PyModule_AddFunctions(module, families[i]) < 0)
            return -1;
    /* Never released: the library's functions must outlive every caller. */
    PyObject *bound = PyInit__cffi();
    return bound && adopt(module, bound, "ffi") == 0 ? adopt(module, bound, "lib") : -1;
}

PyMODINIT_FUNC PyInit__native(void) {
    PyObject *module = PyModule_Create(&native_module);
    if (module && fill(module) < 0)
        Py_CLEAR(module);
    return module;
}

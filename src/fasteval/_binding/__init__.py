"""The only package that knows cffi's `ffi` and `lib`. It turns status codes into exceptions.

This file imports only the extension, since `from fasteval import evaluate7` passes through it.
"""

try:
    from fasteval._binding._native import lib  # noqa: F401
except ImportError as error:
    if "subinterpreter" not in str(error):
        raise
    raise ImportError(
        "fasteval cannot load in this kind of subinterpreter, because cffi cannot;"
        " use threads or processes, since long calls release the GIL"
    ) from error

"""The only package that knows cffi's `ffi` and `lib`. It turns status codes into exceptions.

This file imports nothing, since `from fasteval import evaluate7` passes through it.
"""

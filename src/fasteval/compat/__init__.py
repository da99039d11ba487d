"""fasteval in other libraries' terms.

`eval7`, `phevaluator` and `treys` stand in for those packages, and `numba` scores inside compiled loops.
"""

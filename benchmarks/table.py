"""Every race, in the order of the table."""

from importlib import import_module

from benchmarks.race import ROWS

__all__ = ["ROWS"]

for _group in ("scoring", "batches", "c_calls", "small_calls", "odds", "features", "processes"):
    import_module(f"benchmarks.{_group}")

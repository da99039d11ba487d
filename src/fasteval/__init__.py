"""A fast poker hand evaluator and equity calculator that checks its input."""

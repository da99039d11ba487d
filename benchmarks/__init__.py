"""Speed beside the fastest rivals. See docs/benchmarks.md."""

"""fasteval in other libraries' terms: `treys` in place of treys, and `numba` inside compiled loops."""

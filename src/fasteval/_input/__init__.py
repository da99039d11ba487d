"""Reading what callers give, once, with the error messages: cards, games, numbers, arrays and files."""

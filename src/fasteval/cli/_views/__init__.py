"""Drawing results: in a terminal, and as pictures."""

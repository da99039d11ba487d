"""Files of spots, for `fasteval batch`: reading rows, answering them, and writing them back."""

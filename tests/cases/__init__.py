"""Inputs with known answers.

Scores are phevaluator's. Equities of known hands come from a brute force that agrees with poker-equity
(shortdeck-trips from the brute force alone), and those of ranges from OMPEval. Those of Omaha ranges and
of the mixed games come from brute force.
"""

import json
from pathlib import Path


def load(name):
    return json.loads(Path(__file__).with_name(f"{name}.json").read_text(encoding="utf-8"))

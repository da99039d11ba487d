"""Reaching past the planner: running a spot by a method of the test's choice."""

from unittest.mock import patch

from fasteval import equity
from fasteval._binding.jobs import Method
from fasteval._input.games import GAMES
from fasteval.odds import _driver
from fasteval.odds._plan import Plan, plan_exact
from fasteval.odds._spot import read_spot


def by_method(method, players, board="", dead="", **options):
    """The result of one exact method, run in several spans."""
    number = Method[method.upper()]
    with patch.object(
        _driver, "plan_exact", lambda _, job, **__: Plan(number, job.units(number), 0.07, 1e-12)
    ):
        return equity(players, board, dead, **options)


def planned_method(players, board="", dead="", game="holdem", combos=False, categories=False):
    spot = read_spot(GAMES[game], players, board, dead)
    return plan_exact(spot, spot.job(), combos=combos, categories=categories).method.name.lower()

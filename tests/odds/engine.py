"""Reaching past the planner: running a spot by a method of the test's choice."""

from fasteval._binding.jobs import Job, Options, Tally, Verdict, list_exact_methods
from fasteval._input.games import GAMES
from fasteval.odds._results import result_of
from fasteval.odds._spot import read_spot

SPANS = 7


def by_method(method, players, board="", dead="", game="holdem", **details):
    """The result of one exact method, run in several spans."""
    return run_spot(read_spot(GAMES[game], players, board, dead), Options(method, **details))


def run_spot(spot, options):
    job = Job(spot.question(), options)
    tally, step = (
        Tally(job),
        128 * (job.units // (128 * SPANS) + 1) if options.trials else job.units // SPANS + 1,
    )
    for first in range(0, job.units, step):
        tally.add(job.run(first, min(step, job.units - first)))
    return result_of(spot, tally.answer())


def fitting_methods(players, board="", dead="", game="holdem", **details):
    question = read_spot(GAMES[game], players, board, dead).question()
    verdicts = {name: Job(question, Options(name, **details)).verdict for name in list_exact_methods()}
    assert set(verdicts.values()) <= {Verdict.PLANNED, Verdict.NO_METHOD_FITS}
    return {name for name, verdict in verdicts.items() if verdict is Verdict.PLANNED}


def planned_method(players, board="", dead="", game="holdem", **options):
    return Job(read_spot(GAMES[game], players, board, dead).question(), Options(**options)).method

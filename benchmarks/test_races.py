"""The same races under pytest-benchmark, for saving and comparing runs: `pytest benchmarks`."""

import pytest

from benchmarks.race import quiet
from benchmarks.table import ROWS


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.prepare.__name__)
def test_answers_agree(benchmark, row):
    race = row.prepare()
    benchmark.group, benchmark.extra_info["items"] = row.group, race.items
    with quiet(race.one_core):
        assert race.agree(benchmark(race.ours), race.theirs())

"""Print the table of races as Markdown."""

import argparse

from benchmarks.race import run
from benchmarks.table import ROWS, TITLES

HEADINGS = "| Workload | fasteval | Against | Its time | Ratio |\n|---|--:|---|--:|--:|"


def duration(seconds: float) -> str:
    scale, unit = next(
        (s, u) for s, u in ((1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")) if seconds >= s or u == "ns"
    )
    return f"{figure(seconds / scale)} {unit}"


def figure(number: float) -> str:
    return f"{float(f'{number:.3g}'):,g}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help="only these modules or functions, such as odds or heads_up")
    parser.add_argument("--seconds", type=float, default=3, help="the least time to spend on a row")
    options = parser.parse_args()
    rows = [row for row in ROWS if not options.names or {row.group, row.prepare.__name__} & {*options.names}]
    if not rows:
        parser.error("no row has such a name")
    for group, title in TITLES.items():
        if own := [row for row in rows if row.group == group]:
            print(f"\n### {title}\n\n{HEADINGS}")
        for row in own:
            ours, theirs, ratio = run(row.prepare(), options.seconds)
            cells = (row.workload, duration(ours), row.rival, duration(theirs), f"{figure(ratio)}x")
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()

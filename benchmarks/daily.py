"""The back-test: each month is played on lists that were built from the days before it alone."""

import argparse
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import date
from itertools import groupby

from benchmarks.measure import PIPELINE, run
from solver import Options, Simulation, Solver, load_lists
from solver.strategies.search.opening import full_book


def _month(days: dict[date, str]) -> dict[str, Simulation]:
    first = min(days)
    with tempfile.TemporaryDirectory() as out:
        run((*PIPELINE, "build", "--out", out, "--until", first))
        lists = load_lists(out)
        lists = replace(lists, book=full_book(lists))  # as the published lists have
        # Without their history, the lists have only the plain likelihood to go by.
        bare, known = (
            replace(lists, history=None),
            {d: w for d, w in lists.days.items() if d < first},
        )
        return {
            "the default": Solver(bare, Options(date=first)).simulate(days.values()),
            "--played, renewed daily": Solver(bare, Options(history=known)).simulate(days),
            "--daily": Solver(lists).simulate(days),
        }


def _show(name: str, months: list[Simulation]) -> None:
    lengths = [len(rows) for month in months for rows in month.games.values()]
    bits = sum((month.bits or 0) * len(month.games) for month in months) / len(lengths)
    mean = sum(lengths) / len(lengths)
    print(
        f"{name:<32} {len(lengths):>4} days, {bits:.3f} bits, mean {mean:.3f}, worst {max(lengths)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--since", type=date.fromisoformat, default=date(2025, 1, 1))
    since = parser.parse_args().since
    days = sorted(day for day in load_lists().days.items() if day[0] >= since)
    months = [dict(month) for _, month in groupby(days, lambda day: day[0].replace(day=1))]
    results: dict[tuple[str, str], list[Simulation]] = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for month, played in zip(months, pool.map(_month, months), strict=True):
            for name, simulation in played.items():
                for period in ("all", f"{min(month).year} H{1 + (min(month).month > 6)}"):
                    results[period, name].append(simulation)
    for (period, name), simulations in sorted(results.items()):
        _show(f"{period}: {name}", simulations)


if __name__ == "__main__":
    main()

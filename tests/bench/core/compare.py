#!/usr/bin/env python3
"""Runs the engine's benchmarks in turns with the baseline, so that a noisy machine slows both, and prints the table.

usage: tests/bench/core/compare.py [BUILD_FOLDER]
"""

import json
import subprocess
import sys
from pathlib import Path

ROUNDS = 5
# What each benchmark counts, and the baseline's workload that it is held against.
ROWS = [
    ("Swap 7x5, a move", "randomMoves/swap7x5", "swap7x5"),
    ("Swap 9x9, a move", "randomMoves/swap9x9", "swap9x9"),
    ("SameGame 15x15, a move", "randomMoves/samegame", "samegame"),
    ("Battle, `arena.json`, a move", "randomMoves/arena", "swap7x5"),
    ("`garden.json`, a move", "randomMoves/garden", "swap9x9"),
    ("`garden.json`, a greedy game", "gardenGames/greedy1000/1/real_time", "swap9x9"),
    ("A solvable 30x16 link deal", "linkDeal/30x16", "swap9x9"),
]


def nanoseconds_each(programs: Path, benchmark: str) -> float:
    command = [str(programs / "core_bench"), f"--benchmark_filter=^{benchmark}$", "--benchmark_format=json"]
    return 1e9 / float(json.loads(subprocess.check_output(command))["benchmarks"][0]["items_per_second"])


def main() -> None:
    programs = Path(sys.argv[1] if len(sys.argv) > 1 else "build") / "bin"
    print("| Work | Matchwright | Baseline, a move | Ratio |\n|---|---|---|---|")
    for title, benchmark, workload in ROWS:
        ours = theirs = float("inf")
        for _ in range(ROUNDS):
            theirs = min(theirs, float(subprocess.check_output([programs / "plain_rules", workload])))
            ours = min(ours, nanoseconds_each(programs, benchmark))
        time = f"{ours:,.0f} ns" if ours < 1e4 else f"{ours / 1e6:.2f} ms"
        ratio = f"{theirs / ours:.1f}x as fast" if ours < theirs else f"{ours / theirs:,.0f} baseline moves"
        print(f"| {title} | {time} | {theirs:,.0f} ns ({workload}) | {ratio} |", flush=True)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Has the bot play from a new game to each ending, and prints the table of docs/story.md.

It fails if the bot does not see the credits, or goes more than three days with nothing new.
`--quick` plays only one game to the cure and one down the Dark Path.
"""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import Figures, build_optimised, print_heading, print_row

RUNS = [
    ("together", 1),
    ("together", 2),
    ("together", 3),
    ("sacrifice", 4),
    ("darkness", 5),
    ("dark-path", 6),
]
LONGEST_LULL_DAYS = 3


def play(game: Path, ending: str, seed: int) -> Figures:
    with tempfile.TemporaryDirectory() as fresh:
        options = ["--seed", str(seed), "--threads", "1", "--data-dir", fresh]
        ran = subprocess.run(
            [game, "autoplay", f"ending-{ending}", "--json", *options],
            check=False,
            stdout=subprocess.PIPE,
        )
    if ran.returncode != 0:
        raise SystemExit(f"the bot did not reach `{ending}` on seed {seed}")
    figures: Figures = json.loads(ran.stdout)
    return figures


def main() -> None:
    runs = [RUNS[0], RUNS[-1]] if "--quick" in sys.argv[1:] else RUNS
    game = build_optimised()
    print_heading("Ending", "Seed", "Days", "Clues", "Level", "Falls", "Longest lull")
    lulls = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = pool.map(lambda run: play(game, *run), runs)
        for run, figures in zip(runs, outcomes, strict=True):
            keys = ["game_days", "clues", "level", "deaths", "longest_lull_days"]
            print_row(*run, *(figures[key] for key in keys))
            lulls.append(figures["longest_lull_days"])
    if max(lulls) > LONGEST_LULL_DAYS:
        raise SystemExit(f"the bot had nothing new to do for {max(lulls)} days")


if __name__ == "__main__":
    main()

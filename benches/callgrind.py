"""Counts the instructions of a bench's frames, in all and for each job."""

import re
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from harness import bench

TOTAL = "frame"
# `run_job::<zetev_rules::workers::errands::work, …>`, in `kosa_core::jobs`.
JOB = re.compile(r"run_job::<(?:[\w\[\]]+::)*(\w+),")


def count_instructions(game: Path, arguments: str) -> dict[str, int]:
    with tempfile.NamedTemporaryFile("r") as profile:
        valgrind = [
            "valgrind",
            "--tool=callgrind",
            f"--callgrind-out-file={profile.name}",
            "--collect-atstart=no",
            "--toggle-collect=*counted_sample*",
            "--compress-strings=no",
            "--compress-pos=no",
        ]
        zones = bench(game, f"{arguments} --no-render --threads 1", under=valgrind)[
            "zones"
        ]
        counts = inclusive_costs(profile)
    if len(counts) < 2:
        raise SystemExit(
            "callgrind found no job: are the symbols of .cargo/config.toml overridden?"
        )
    zone_of = {
        zone.rpartition(".")[2]: zone
        for zone in zones
        if zone.startswith(("sim.", "view."))
    }
    return {zone_of.get(job, job): count for job, count in counts.items()}


def inclusive_costs(profile: Iterable[str]) -> Counter[str]:
    """The line after `calls=` holds the cost of that call and of all under it."""
    costs: Counter[str] = Counter()
    job, is_call = None, False
    for line in profile:
        if is_call and job:
            costs[job[1]] += int([*line.split(), "0"][1])
        is_call = line.startswith("calls=")
        if line.startswith("cfn="):
            job = JOB.search(line)
        elif line.startswith("totals:"):
            costs[TOTAL] = int(line.split()[1])
    return costs

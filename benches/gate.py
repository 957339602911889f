#!/usr/bin/env python3
"""The performance gate. It fails on exact figures only, so a busy machine cannot make it fail."""

import argparse
import json
import os
import re
import sys
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from callgrind import TOTAL, count_instructions
from harness import ROOT, Figures, bench, build_optimised, output_of

SCENES = ROOT / "profiles/gate.toml"
BASELINES = ROOT / "profiles/instructions.json"
MOST_GROWTH = 0.02
# A job is named once it accounts for this much of the frame's growth.
NOTABLE_SHARE = 0.1
Counts = dict[str, int]


def toolchain() -> str:
    """Counts from another compiler, or for another processor, cannot be compared."""
    return " ".join(
        re.findall(
            r"^(?:release|host): (\S+)", output_of(["rustc", "-vV"]), re.MULTILINE
        )
    )


def broken_budgets(
    scene: str, figures: Figures, budgets: dict[str, Any]
) -> Iterator[str]:
    for counter, budget in budgets.items():
        if counter not in figures:
            raise SystemExit(
                f"{SCENES}: `{scene}` has a budget for `{counter}`, which no bench reports"
            )
        if isinstance(budget, dict):
            yield from broken_budgets(f"{scene} {counter}", figures[counter], budget)
        elif figures[counter] > budget:
            yield f"{scene} {counter} is {figures[counter]:g}, over its budget of {budget:g}"


def growth(scene: str, counts: Counts, baseline: Counts) -> Iterator[str]:
    grown = counts[TOTAL] - baseline[TOTAL]
    print(
        f"{scene}: {counts[TOTAL]:,} instructions, {grown / baseline[TOTAL]:+.2%}",
        flush=True,
    )
    if grown > MOST_GROWTH * baseline[TOTAL]:
        by_job = {
            job: count - baseline.get(job, 0)
            for job, count in counts.items()
            if job != TOTAL
        }
        by_job["the code between jobs"] = grown - sum(by_job.values())
        culprits = [
            f"{job} by {more:,}"
            + (f" ({more / baseline[job]:+.0%})" if baseline.get(job) else "")
            for job, more in sorted(by_job.items(), key=lambda item: -item[1])
            if more > NOTABLE_SHARE * grown
        ]
        yield f"{scene} grew by {grown / baseline[TOTAL]:.1%}: {', '.join(culprits) or 'no one job'}"


def check_counters(game: Path, scenes: dict[str, Any]) -> Iterator[str]:
    # How much is cropped depends on the kind of adapter, so all machines use lavapipe.
    if drivers := sorted(Path("/usr/share/vulkan/icd.d").glob("lvp_icd*.json")):
        os.environ["VK_ICD_FILENAMES"] = os.pathsep.join(map(str, drivers))
    for name, scene in scenes.items():
        figures = bench(game, scene["drawn"])
        frame, cpu = figures["frame_ms"]["median"], figures["cpu_ms"]["median"]
        print(
            f"{name}: {frame:.1f} ms a frame, {cpu:.2f} ms of it on the CPU (not judged)",
            flush=True,
        )
        yield from broken_budgets(name, figures, scene["most"])


def measure(game: Path, scenes: dict[str, Any]) -> dict[str, Counts]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        counts = pool.map(
            lambda scene: count_instructions(game, scene["counted"]), scenes.values()
        )
        return dict(zip(scenes, counts, strict=True))


def check_instructions(game: Path, scenes: dict[str, Any]) -> Iterator[str]:
    baselines = json.loads(BASELINES.read_text())
    if baselines["toolchain"] != toolchain():
        print(
            f"INSTRUCTIONS WERE NOT COUNTED: the baselines are for Rust {baselines['toolchain']}."
        )
        print(
            "Run `benches/gate.py --update` on unchanged code to make them for this compiler."
        )
        return
    for name, counts in measure(game, scenes).items():
        if name in baselines["scenes"]:
            yield from growth(name, counts, baselines["scenes"][name])
        else:
            yield f"{name} has no baseline"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--update",
        action="store_true",
        help="take today's instruction counts as baselines",
    )
    is_update = parser.parse_args().update
    try:
        scenes = tomllib.loads(SCENES.read_text())
    except (OSError, ValueError) as error:
        raise SystemExit(f"{SCENES}: {error}") from None
    game = build_optimised()
    if is_update:
        baselines = {"toolchain": toolchain(), "scenes": measure(game, scenes)}
        BASELINES.write_text(json.dumps(baselines, indent=1, sort_keys=True) + "\n")
        return
    failures = [*check_counters(game, scenes), *check_instructions(game, scenes)]
    for failure in failures:
        print(f"FAILED: {failure}", file=sys.stderr)
    if failures:
        raise SystemExit(
            "If it is meant, change profiles/gate.toml or run `benches/gate.py --update`."
        )
    print("The gate passed.")


if __name__ == "__main__":
    main()

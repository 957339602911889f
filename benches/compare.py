#!/usr/bin/env python3
"""Runs the peers and the engine in turn, and prints the tables of docs/performance.md. It needs a display."""

import argparse
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from harness import ROOT, bench, build, output_of, print_heading, print_row

PEERS = ROOT / "benches/peers"
MB_A_MIB = 1.048576
# The peers' horde is chaotic, so only its mean can agree.
DISTANCE_TOLERANCE = 0.001
Round = dict[str, float]


@dataclass(frozen=True)
class Match:
    work: str
    arguments: str
    # By name, the folder of each peer and the command to run there.
    peers: dict[str, tuple[str, str]]


def sprites(scene: str, count: int, variant: str) -> Match:
    peers = {
        "macroquad": (
            "macroquad",
            f"target/release/peer-macroquad {count} {variant} cull",
        ),
        "Phaser": ("phaser", f"node run.mjs {count} {variant} llvmpipe cull"),
        "Bevy": ("bevy", f"target/release/peer-bevy {count} {variant}"),
    }
    return Match(
        f"`{scene}` {count:,}", f"{scene} --count {count} --window --frames 100", peers
    )


def horde(count: int, threads: int) -> Match:
    peers = {
        "SSE2 floor": ("horde-soa", f"target/release/horde-soa {count} {threads} simd"),
        "bevy_ecs": (
            "bevy",
            f"taskset -c 0-{threads - 1} target/release/horde {count} {threads}",
        ),
    }
    return Match(
        f"`horde` {count:,} on {threads}",
        f"horde --count {count} --threads {threads}",
        peers,
    )


MATCHES = [
    *(horde(count, threads) for count in (10_000, 100_000) for threads in (1, 2)),
    sprites("sprites-world", 100_000, "W"),
    sprites("sprites-visible", 10_000, "V"),
]


def prepare(folder: str) -> None:
    if folder == "phaser" and not shutil.which("chromium"):
        raise SystemExit(
            "Phaser needs `chromium`; or leave it out with `--without phaser`"
        )
    command = (
        "npm install --no-package-lock"
        if folder == "phaser"
        else "cargo build --release --locked"
    )
    if (
        subprocess.run(
            command.split(), check=False, cwd=PEERS / folder, stdout=sys.stderr
        ).returncode
        != 0
    ):
        raise SystemExit(f"the peer in {PEERS / folder} does not build")


def run_peer(folder: str, command: str) -> Round:
    line = output_of(
        ["env", "-C", PEERS / folder, "WGPU_BACKEND=vulkan", *command.split()]
    )
    said = {name: float(value) for name, value in re.findall(r"(\w+)=([\d.]+)", line)}
    if "median" not in said:
        raise SystemExit(f"{command}: {line}")
    figures = {
        "frame": said["median"],
        "memory": said.get("rss", said.get("totalPss", 0)) * MB_A_MIB,
    }
    names = {"logic": "cpu", "js": "cpu", "mean_goal_dist": "distance"}
    return figures | {
        ours: said[theirs] for theirs, ours in names.items() if theirs in said
    }


def run_ours(game: Path, arguments: str) -> Round:
    figures = bench(game, arguments)
    return {
        "frame": figures["frame_ms"]["median"],
        "cpu": figures["cpu_ms"]["median"],
        "memory": figures["peak_rss_mb"],
        "distance": figures.get("mean_goal_dist", 0),
    }


def compared(ours: list[Round], theirs: list[Round], figure: str) -> str:
    if figure not in theirs[0]:
        return ""
    ratio = median(
        own[figure] / other[figure] for own, other in zip(ours, theirs, strict=True)
    )
    own, other = (median(run[figure] for run in runs) for runs in (ours, theirs))
    return f"{own:.3g} / {other:.3g} = **{ratio:.2f}**"


def play(game: Path, match: Match, rounds: int, without: list[str]) -> None:
    peers = {name: peer for name, peer in match.peers.items() if peer[0] not in without}
    ours: list[Round] = []
    theirs: dict[str, list[Round]] = {name: [] for name in peers}
    for _ in range(rounds):
        ours.append(run_ours(game, match.arguments))
        for name, peer in peers.items():
            theirs[name].append(run_peer(*peer))
    for name, runs in theirs.items():
        distance = runs[0].get("distance", 0)
        if abs(ours[0]["distance"] - distance) > DISTANCE_TOLERANCE * distance:
            raise SystemExit(
                f"{match.work}: we end {ours[0]['distance']} from the goal, and {name} {distance}"
            )
        print_row(
            match.work,
            name,
            *(compared(ours, runs, figure) for figure in ("frame", "cpu", "memory")),
        )


def main() -> None:
    folders = sorted(
        {folder for match in MATCHES for folder, _ in match.peers.values()}
    )
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rounds", type=int, default=5, choices=range(1, 100), metavar="N"
    )
    parser.add_argument(
        "--without", nargs="*", default=[], choices=folders, help="peers to leave out"
    )
    parser.add_argument(
        "--only", default="", metavar="SCENE", help="such as horde or sprites"
    )
    options = parser.parse_args()
    game = build("--release")
    matches = [match for match in MATCHES if match.arguments.startswith(options.only)]
    for folder in {
        folder for match in matches for folder, _ in match.peers.values()
    } - {*options.without}:
        prepare(folder)
    print_heading("Work", "Peer", "Frame, ms", "CPU, ms", "Memory, MB")
    for match in matches:
        play(game, match, options.rounds, options.without)


if __name__ == "__main__":
    main()

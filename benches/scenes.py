#!/usr/bin/env python3
"""Times the game's scenes from a first launch, and prints the table of docs/performance.md.

Arguments go to `bench`, such as `--window` or `--backend gl`.
"""

import sys

from harness import bench, build, print_heading, print_row

RUNS = [
    ("farm", "640x360", "low"),
    ("farm", "1280x720", "low"),
    ("farm", "1280x720", "high"),
    ("estate", "640x360", "low"),
    ("estate", "1280x720", "high"),
    ("estate-overview", "640x360", "low"),
    ("estate-overview", "1280x720", "high"),
    ("blood-harvest", "640x360", "low"),
    ("blood-harvest", "1280x720", "high"),
    ("ride", "640x360", "low"),
    ("ride", "1280x720", "high"),
]


def main() -> None:
    game = build("--release")
    print_heading(
        "Scene",
        "Size",
        "Quality",
        "Frame, ms",
        "CPU, ms",
        "CPU p99, ms",
        "Draws",
        "First frame, s",
        "Peak, MB",
    )
    for scene, size, quality in RUNS:
        arguments = " ".join(
            [scene, "--size", size, "--quality", quality, *sys.argv[1:]]
        )
        figures = bench(game, arguments, is_first_launch=True)
        cpu = figures["cpu_ms"]
        times = [
            f"{figures['frame_ms']['median']:.1f}",
            f"{cpu['median']:.2f}",
            f"{cpu['p99']:.2f}",
        ]
        start = [f"{figures['load_ms'] / 1000:.1f}", f"{figures['peak_rss_mb']:.0f}"]
        print_row(f"`{scene}`", size, quality, *times, figures["draw_calls"], *start)


if __name__ == "__main__":
    main()

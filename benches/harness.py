"""Builds the game and runs its benches, for the scripts beside this one."""

import json
import os
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
Figures = dict[str, Any]


def build(*arguments: str, environment: Mapping[str, str] = os.environ) -> Path:
    """Builds the game with these arguments to cargo, and returns its binary."""
    command = [
        "cargo",
        "build",
        "--locked",
        "--workspace",
        "--bin",
        "krvava-zetev",
        *arguments,
    ]
    command.append("--message-format=json-render-diagnostics")
    built = subprocess.run(
        command,
        check=False,
        cwd=ROOT,
        env=environment,
        stdout=subprocess.PIPE,
        text=True,
    )
    if built.returncode != 0:
        raise SystemExit("the game does not build")
    messages = map(json.loads, built.stdout.splitlines())
    return Path(
        [message["executable"] for message in messages if message.get("executable")][-1]
    )


def build_optimised() -> Path:
    """Our crates as a release has them, on the dependencies that the tests have already built."""
    settings = ["opt-level=3", "debug-assertions=false", "overflow-checks=false"]
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.endswith("RUSTFLAGS")
    }
    arguments = [f"--config=profile.dev.{setting}" for setting in settings]
    return build(*arguments, environment=environment | {"CARGO_INCREMENTAL": "0"})


def output_of(
    command: Sequence[str | Path], environment: Mapping[str, str] = os.environ
) -> str:
    ran = subprocess.run(
        command, check=False, env=environment, capture_output=True, text=True
    )
    if ran.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{ran.stderr}")
    return ran.stdout


def bench(
    game: Path,
    arguments: str,
    *,
    under: Sequence[str] = (),
    is_first_launch: bool = False,
) -> Figures:
    """Runs `bench` with an empty data folder, and on a first launch with no cached shaders either."""
    with tempfile.TemporaryDirectory() as fresh:
        environment = dict(os.environ) | (
            {"MESA_SHADER_CACHE_DIR": fresh} if is_first_launch else {}
        )
        command = [
            *under,
            str(game),
            "bench",
            *arguments.split(),
            "--json",
            "--data-dir",
            fresh,
        ]
        figures: Figures = json.loads(output_of(command, environment))
    return figures


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(*cells: str) -> None:
    print_row(*cells)
    print("|" + "---|" * len(cells))

"""Measure the encoded files, and fail on a high peak, DC, a click or a wrong level."""

import io
import math
import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
from build import ASSETS, LOOP_FOLDERS, MOMENT, SOUNDS
from dsp import RATE, Signal, frames, loudness


def decode(path: Path) -> Signal:
    command = ["oggdec", "-Q", "-o", "-", str(path)]
    decoded = subprocess.run(command, capture_output=True, check=True).stdout
    with wave.open(io.BytesIO(decoded)) as wav:
        pcm = np.frombuffer(wav.readframes(wav.getnframes()), "<i2")
        return pcm.reshape(-1, wav.getnchannels()).T.astype(np.float64) / 32_768


def decibels(samples: Signal) -> float:
    return 20 * math.log10(max(float(np.abs(samples).max()), 1e-5))


def seam(loop: Signal) -> float:
    """The kink at the seam, in dB above the worst within 50 ms or above -60 dBFS."""
    span = frames(0.05)
    kinks = np.diff(np.roll(loop, span, axis=-1)[:, : 2 * span], 2)
    across = np.arange(span - 2, span)
    nearby = decibels(np.delete(kinks, across, axis=-1))
    # In a quiet passage, the noise of Vorbis itself differs at the two ends.
    return decibels(kinks[:, across]) - max(nearby, -60)


def main() -> None:
    faulty = []
    print(f"{'':24} seconds  loudness    peak      DC  ends/seam")
    for name, (_, target) in SOUNDS.items():
        sound = decode(ASSETS / f"{name}.ogg")
        is_loop = name.startswith(LOOP_FOLDERS)
        level = loudness(sound, None if is_loop else MOMENT)
        peak, offset = decibels(sound), decibels(sound.mean(axis=-1))
        edge = seam(sound) if is_loop else decibels(sound[:, [0, -1]])
        figures = f"{level:9.1f} {peak:7.1f} {offset:7.0f} {edge:10.0f}"
        print(f"{name:24} {sound.shape[-1] / RATE:7.2f} {figures}")
        clicks = edge > (0 if is_loop else -50)
        if peak > -3 or offset > -60 or clicks or abs(level - target) > 1:
            faulty.append(name)
    if faulty:
        sys.exit(f"out of bounds: {', '.join(faulty)}")


if __name__ == "__main__":
    main()

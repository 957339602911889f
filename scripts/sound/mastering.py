"""From a recipe's samples to a file: trimming, level and encoding."""

import io
import math
import subprocess
import wave
from pathlib import Path

import numpy as np
from dsp import RATE, Signal, band, curve, frames, gain, loudness

ASSETS = Path(__file__).resolve().parents[2] / "assets" / "sound"
# One-shots are judged by their loudest moment of this length, loops as a whole.
MOMENT = 0.2
# Vorbis overshoots a little, and the decoded file must stay under -3 dBFS.
CEILING = gain(-4)
QUALITY = 4


def tidy(sound: Signal, floor: float = 0.002) -> Signal:
    """Take DC and silence off a one-shot, and make both its ends meet zero."""
    sound = band(np.pad(sound, frames(0.1)), 35, 13_000)
    loud = np.abs(sound) / np.abs(sound).max()
    first, last = np.flatnonzero(loud > 0.02)[0], np.flatnonzero(loud > floor)[-1]
    sound = sound[max(0, first - frames(0.004)) : last + frames(0.01)]
    sound[: frames(0.004)] *= curve(0.004, 0, 1)
    sound[-frames(0.02) :] *= curve(0.02, 1, 0)
    return sound


def limit(sound: Signal) -> Signal:
    """Round off the few spikes of a crunch instead of turning all of it down."""
    knee = CEILING / 2
    under = np.clip(sound, -knee, knee)
    return np.asarray(under + knee * np.tanh((sound - under) / knee))


def master(sound: Signal, target: float, is_loop: bool) -> Signal:
    if is_loop:
        sound = sound - sound.mean(axis=-1, keepdims=True)
    elif sound.ndim == 1:  # A stereo one-shot is music, which shapes its own ends.
        sound = tidy(sound)
    return limit(sound * gain(target - loudness(sound, None if is_loop else MOMENT)))


def encode(sound: Signal, path: Path, rate: int = RATE, quality: int = QUALITY) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # A fixed serial number makes the same sound the same bytes.
    options = f"-Q -r -C {sound.ndim} -R {rate} -q {quality} --serial 1"
    pcm = np.round(sound.T * 32_767).astype("<i2").tobytes()
    command = ["oggenc", *options.split(), "-"]
    ogg = subprocess.run(command, input=pcm, stdout=subprocess.PIPE, check=True).stdout
    # A game that is loading the folder must never find half a file.
    draft = path.with_suffix(".part")
    draft.write_bytes(ogg)
    draft.replace(path)


def decode(path: Path) -> tuple[Signal, int]:
    """The samples, and how many there are to a second."""
    command = ["oggdec", "-Q", "-o", "-", str(path)]
    decoded = subprocess.run(command, capture_output=True, check=True).stdout
    with wave.open(io.BytesIO(decoded)) as wav:
        pcm = np.frombuffer(wav.readframes(wav.getnframes()), "<i2")
        sound = pcm.reshape(-1, wav.getnchannels()).T.astype(np.float64) / 32_768
        return sound, wav.getframerate()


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


def encode_loop(loop: Signal, path: Path, quality: int) -> None:
    """Vorbis errs differently at the two ends: move the seam until they meet."""
    for milliseconds in range(40):
        encode(np.roll(loop, frames(milliseconds / 1000), -1), path, quality=quality)
        if seam(decode(path)[0]) <= 0:
            return

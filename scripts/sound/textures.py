"""Sounds that go on and on: the pieces that the lands and the rides are layered from."""

import numpy as np
from dsp import (
    Rng,
    Signal,
    band,
    curve,
    drift,
    frames,
    layer,
    noise,
    pan,
    phase,
    resonate,
    reverb,
    times,
    unit,
    wrap,
)
from materials import STONE, bubble, bubbles, grains, knock, tumble

LAND_SECONDS = 16

# (start in seconds, gain, position from left to right, mono signal)
Event = tuple[float, float, float, Signal]


def closed_phase(hertz: Signal) -> Signal:
    """Bend the pitch a little, so that the loop holds a whole number of cycles."""
    turn = phase(hertz)
    whole = 2 * np.pi * round(float(turn[-1]) / (2 * np.pi))
    return turn * (whole / float(turn[-1]))


def hum(seconds: float, hertz: float, *harmonics: float) -> Signal:
    """A steady tone with harmonics of these levels. It loops."""
    turn = 2 * np.pi * round(hertz * seconds) * times(seconds) / seconds
    tones = [level * np.sin(n * turn + n * n) for n, level in enumerate(harmonics, 1)]
    return unit(np.sum(tones, axis=0))


def throb(seconds: float, count: int) -> Signal:
    """Rise from 0 to 1 and fall again, `count` times."""
    return np.asarray(np.sin(np.pi * count * times(seconds) / seconds) ** 2)


def sough(rng: Rng, seconds: float, hertz: Signal, width: float) -> Signal:
    """Air through a moving resonance, which is already ringing at the seam."""
    air = noise(rng, seconds, float(hertz.mean()), 2 * float(hertz.mean()))
    run_in = frames(0.5)
    air, hertz = (np.pad(part, (run_in, 0), "wrap") for part in (air, hertz))
    return unit(resonate(air, hertz, width)[run_in:])


def gusts(rng: Rng, depth: float, per_second: float = 0.4) -> Signal:
    """The strength of the wind, up to about 1."""
    slow, quick = drift(rng, LAND_SECONDS, per_second), drift(rng, LAND_SECONDS, 1.6)
    return 1 - depth + depth * (0.8 * unit(slow - slow.mean()) + 0.2 * quick)


def wash(rng: Rng, low: float, high: float, level: Signal | None = None) -> Signal:
    """Stereo noise, whose swells reach the right ear after the left."""
    left, right = (noise(rng, LAND_SECONDS, low, high) for _ in range(2))
    if level is None:
        return np.stack([left, right])
    return np.stack([left * level, right * np.roll(level, frames(0.3))])


def patter(rng: Rng, density: Signal, low: float, high: float) -> Signal:
    """Stereo grains: blown sand, leaves, shingle."""
    sides = [wrap(grains(rng, density, low, high), LAND_SECONDS) for _ in range(2)]
    return np.stack(sides)


def whistle(rng: Rng, gust: Signal, hertz: float, width: float) -> Signal:
    """Wind across an edge, rising with the gust that the rest of the land feels."""
    return sough(rng, LAND_SECONDS, hertz * (0.7 + 0.5 * gust), width) * gust**2


def scene(rng: Rng, room: float, wet: float, *events: Event) -> Signal:
    """Set events about the listener, in one room, as a stereo loop."""
    dry = layer(*[(at, level, pan(sound, side)) for at, level, side, sound in events])
    return wrap(reverb(rng, wrap(dry, LAND_SECONDS), room, wet), LAND_SECONDS)


def distant(sound: Signal, high: float) -> Signal:
    """Take off the treble, as air, water and walls do."""
    return unit(band(np.pad(sound, frames(0.03)), 45, high))


def beats(rng: Rng, seconds: float, count: int, slack: float) -> Signal:
    """Evenly spaced starts, each late by up to `slack` of a beat."""
    return (np.arange(count) + rng.uniform(0, slack, count)) * (seconds / count)


def drips(rng: Rng, count: int, hertz: float) -> Signal:
    """One leak, into its own puddle."""
    drops = [
        (at, rng.uniform(0.4, 1), bubble(hertz * rng.uniform(0.88, 1.15), 0.07, 0.8))
        for at in beats(rng, LAND_SECONDS, count, 0.45)
    ]
    return layer(*drops)


def gurgle(rng: Rng, seconds: float, count: int, low: float, high: float) -> Signal:
    return bubbles(rng, rng.triangular(0, seconds / 4, seconds, count), low, high)


def scree(rng: Rng, seconds: float, count: int) -> Signal:
    """A stone comes loose, and takes grit with it."""
    slide = layer(
        (0, 0.7, knock(rng, STONE, rng.uniform(500, 700), 0.07)),
        (0.1, 1, tumble(rng, STONE, rng.triangular(0, 0.2, seconds, count), 700, 2600)),
        (0.1, 0.2, grains(rng, curve(seconds, 0, 700, 250, 0), 1200, 4500)),
    )
    return unit(slide)

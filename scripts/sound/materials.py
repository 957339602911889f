"""The sounds that things make: the pieces that effects are layered from."""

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
    phase,
    resonate,
    strike,
    times,
    unit,
)
from notation import hertz_of

# The modes of a struck body: (frequency ratio, level, share of the ring time).
Modes = tuple[tuple[float, float, float], ...]
WOOD: Modes = ((1, 1, 1), (1.58, 0.5, 0.7), (2.71, 0.4, 0.45), (4.4, 0.2, 0.3))
BAR: Modes = ((1, 1, 1), (3.98, 0.25, 0.35), (9.2, 0.06, 0.15))
METAL: Modes = ((1, 1, 1), (1.007, 0.6, 0.9), (1.73, 0.7, 0.7), (2.33, 0.5, 0.5))
BELL: Modes = ((1, 1, 1), (1.003, 0.4, 0.9), (2.76, 0.22, 0.4), (5.4, 0.07, 0.2))
STONE: Modes = ((1, 1, 1), (1.41, 0.9, 0.8), (2.17, 0.8, 0.6), (3.3, 0.6, 0.4))
# Hum, prime, the minor third that makes it mournful, fifth, nominal and above.
CHURCH_BELL: Modes = (
    (0.5, 0.5, 1),
    (1, 0.7, 0.9),
    (1.009, 0.3, 0.9),
    (1.19, 0.8, 0.8),
    (1.5, 0.3, 0.6),
    (2, 1, 0.75),
    (2.012, 0.4, 0.7),
    (2.52, 0.35, 0.45),
    (3.01, 0.55, 0.45),
    (4.15, 0.4, 0.3),
    (5.43, 0.25, 0.2),
    (6.8, 0.15, 0.12),
)


def burst(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    return unit(noise(rng, seconds, low, high) * strike(seconds, seconds / 40))


def knock(rng: Rng, body: Modes, hertz: float, seconds: float) -> Signal:
    """Strike a body: its modes, and the noise of the contact."""
    parts = [(0.0, 0.35, burst(rng, 0.012, hertz, min(hertz * 6, 9000)))]
    for ratio, level, share in body:
        if hertz * ratio < 16_000:
            mode = np.sin(2 * np.pi * hertz * ratio * times(seconds * share))
            parts.append((0, level, mode * strike(seconds * share, 0.0006)))
    return unit(layer(*parts))


def thud(rng: Rng, hertz: float, seconds: float) -> Signal:
    """Something heavy on something soft."""
    fall = hertz * (1 + 0.7 * np.exp(-times(seconds) / 0.015))
    body = np.sin(phase(fall)) * strike(seconds, 0.003)
    return unit(body + 0.8 * burst(rng, seconds, hertz, hertz * 5))


def grains(rng: Rng, density: Signal, low: float, high: float) -> Signal:
    """Many tiny collisions, `density` a second: soil, straw, seed, crust."""
    hits = rng.random(len(density)) < density / frames(1)
    patter = np.zeros(len(density) + frames(0.005) - 1)
    # One kind of grain alone would colour the whole like a tube.
    kinds = rng.integers(5, size=len(density))
    for kind in range(5):
        sizes = hits * (kinds == kind) * rng.uniform(-1, 1, len(density))
        patter += np.convolve(sizes, burst(rng, 0.005, low, high))
    return unit(band(np.pad(patter, 200), low / 2, high * 1.5))


def crunch(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    fall = strike(seconds, seconds / 12)
    crumbs = grains(rng, 2500 * fall, low, high)[200 : 200 + len(fall)]
    return unit(crumbs * fall**0.5)


def whoosh(rng: Rng, seconds: float, *hertz: float) -> Signal:
    """Air torn by something that speeds up and slows down."""
    air = resonate(noise(rng, seconds, 300, 7000), curve(seconds, *hertz), 420)
    return unit(air * curve(seconds, 0, 0.5, 1, 0.3, 0.06, 0))


def bubble(hertz: float, seconds: float, rise: float = 0.5) -> Signal:
    """A bubble rings, and rises in pitch as it nears the surface."""
    pitch = hertz * (1 + rise * times(seconds) / seconds)
    return np.sin(phase(pitch)) * strike(seconds, 0.0008)


def bubbles(rng: Rng, starts: Signal, low: float, high: float) -> Signal:
    parts = []
    for start in starts:
        hertz = low * (high / low) ** rng.random()
        level = rng.random() ** 3 * (low / hertz) ** 0.5
        ring = bubble(hertz, 0.01 + 28 / hertz, rng.uniform(0.15, 0.7))
        parts.append((start, level, ring))
    return unit(layer(*parts))


def zither(rng: Rng, note: str, seconds: float, brightness: float = 1) -> Signal:
    """A pair of stiff strings, plucked near the bridge, on a wooden box."""
    t = times(seconds)
    string = np.zeros(len(t))
    for n in range(1, int(9000 / hertz_of(note))):
        hertz = hertz_of(note) * n * (1 + 0.00004 * n * n)
        level = np.sin(np.pi * n * 0.14) / n ** (2.2 - brightness)
        pair = np.sin(2 * np.pi * hertz * t) + 0.6 * np.sin(2.003 * np.pi * hertz * t)
        string += level * pair * np.exp(-t * hertz / 900)
    box = knock(rng, WOOD, 210, 0.08)
    return layer((0, 1, unit(string * strike(seconds))), (0, 0.14, box))


def chirp(seconds: float, *hertz: float) -> Signal:
    """One syllable of a whistling bird."""
    turn = phase(curve(seconds, *hertz))
    swell = curve(seconds, 0, 1, 0.9, 0.6, 0)
    return np.asarray((np.sin(turn) + 0.06 * np.sin(2 * turn)) * swell)


def blackbird(rng: Rng, syllables: int) -> Signal:
    """Fluted notes, then a thin twitter."""
    parts = []
    start = 0.0
    for _ in range(syllables):
        seconds = rng.uniform(0.08, 0.22)
        contour = rng.uniform(1700, 2700) * rng.uniform(0.86, 1.18, 4)
        song = chirp(seconds, *contour) * (1 + 0.3 * drift(rng, seconds, 70))
        parts.append((start, rng.uniform(0.5, 1), song))
        start += seconds + rng.uniform(0.02, 0.07)
    for n in range(3):
        twitter = chirp(0.04, *rng.uniform(3800, 6000, 3))
        parts.append((start + 0.055 * n, 0.25, twitter))
    return unit(layer(*parts))


def creak(rng: Rng, seconds: float, body: Signal, *slips: float) -> Signal:
    """A joint sticks and slips so many times a second, and each slip rings `body`."""
    rate = curve(seconds, *slips) * (1 + 0.08 * drift(rng, seconds, 30))
    ticks = np.diff(phase(rate) // (2 * np.pi), prepend=0)
    pressure = curve(seconds, 0, 1, 0.8, 1, 0) * (1 + 0.4 * drift(rng, seconds, 14))
    return unit(np.convolve(ticks * pressure, body))


def tumble(rng: Rng, body: Modes, starts: Signal, low: float, high: float) -> Signal:
    """Pieces land one after another, and the late ones are the light ones."""
    parts = []
    for start in starts:
        hertz = low * (high / low) ** rng.random()
        level = rng.uniform(0.3, 1) * (1 - 0.85 * start / starts.max())
        parts.append((start, level, knock(rng, body, hertz, 0.02 + 22 / hertz)))
        parts.append((start, level * 0.7, burst(rng, 0.04, hertz, hertz * 4)))
    return unit(layer(*parts))


def heartbeat(rng: Rng) -> Signal:
    """With enough above the bass to be heard on small speakers."""
    beat = layer(
        (0, 1, thud(rng, 56, 0.22)),
        (0, 0.35, thud(rng, 115, 0.12)),
        (0.24, 0.7, thud(rng, 68, 0.17)),
        (0.24, 0.25, thud(rng, 140, 0.09)),
    )
    return unit(band(np.pad(beat, 400), 35, 450))


def glass(note: str, seconds: float, *swell: float) -> Signal:
    """A rubbed rim, whose two modes beat slowly."""
    turn = 2 * np.pi * hertz_of(note) * times(seconds)
    tone = np.sin(turn) + 0.6 * np.sin(1.004 * turn) + 0.12 * np.sin(2.32 * turn)
    return unit(tone * curve(seconds, *swell))

"""Loops of the valley. Day and night are stereo; fire and river have a place."""

import numpy as np
from dsp import (
    Rng,
    Signal,
    curve,
    drift,
    layer,
    noise,
    pan,
    reverb,
    unit,
    wrap,
)
from materials import WOOD, blackbird, bubbles, burst, chirp, grains, knock

VALLEY_SECONDS = 30
SOURCE_SECONDS = 18


def wind(rng: Rng, leaves: float) -> Signal:
    """Gusts cross from left to right, and the stronger ones stir the trees."""
    seconds = VALLEY_SECONDS
    gusts = 0.6 + 0.28 * drift(rng, seconds, 0.3) + 0.1 * drift(rng, seconds, 1.1)
    sides = []
    for gust in (gusts, np.roll(gusts, 20_000)):
        flutter = 1 + 0.35 * drift(rng, seconds, 13)
        sides.append(
            noise(rng, seconds, 130, 420) * gust * 0.7
            + noise(rng, seconds, 450, 900) * gust**2 * 0.6
            + noise(rng, seconds, 2000, 5000) * gust**3 * flutter * leaves
        )
    return np.stack(sides)


def _great_tit(rng: Rng) -> Signal:
    high, low = chirp(0.08, 4700, 5100, 4900), chirp(0.12, 3700, 3500, 3450)
    call = layer((0, 0.7, high), (0.12, 1, low))
    return layer(*[(0.33 * n, rng.uniform(0.7, 1), call) for n in range(4)])


def _chaffinch(rng: Rng) -> Signal:
    """A trill that tumbles down into a flourish."""
    top = rng.uniform(5000, 5500)
    trill = [
        (0.08 * n, 0.4 + n / 22, chirp(0.05, top - 140 * n, top - 1100 - 110 * n))
        for n in range(13)
    ]
    return layer(*trill, (1.07, 1, chirp(0.2, 2800, 4900, 3600, 2600)))


def day(rng: Rng) -> Signal:
    birds = layer(
        (1.2, 0.9, pan(blackbird(rng, 6), -0.5)),
        (5.4, 0.35, pan(_great_tit(rng), 0.7)),
        (9.0, 0.7, pan(blackbird(rng, 5), -0.5)),
        (12.8, 0.4, pan(_chaffinch(rng), 0.3)),
        (16.1, 0.25, pan(blackbird(rng, 7), 0.8)),
        (19.6, 0.8, pan(blackbird(rng, 7), -0.45)),
        (23.5, 0.2, pan(_great_tit(rng), 0.6)),
        (26.4, 0.25, pan(_chaffinch(rng), -0.8)),
    )
    far_birds = wrap(reverb(rng, birds, 1.4, 0.8), VALLEY_SECONDS)
    return wind(rng, 0.4) + 1.1 * far_birds


def _cricket(rng: Rng, hertz: float, chirps: int) -> Signal:
    """Each chirp is a few strokes of the wing. Now and then it rests."""
    stroke = chirp(0.02, hertz * 1.02, hertz, hertz * 0.96)
    call = layer(*[(0.031 * n, 1 - abs(n - 2) / 5, stroke) for n in range(4)])
    starts = (np.arange(chirps) + rng.uniform(0, 0.12, chirps)) / chirps
    song = layer(*[(at * VALLEY_SECONDS, rng.uniform(0.7, 1), call) for at in starts])
    mood = np.clip(0.7 + drift(rng, VALLEY_SECONDS, 0.3), 0, 1)
    return wrap(song, VALLEY_SECONDS) * mood


def _tawny_owl(rng: Rng) -> Signal:
    """One hoot, a wait, a catch of breath, and a long quavering hoot."""
    quaver = curve(1.2, *[1, 0.45] * 5, 1, 1, 1, 0.9, 0.9, 0.8, 0.8, 0.7)
    breath = noise(rng, 0.6, 600, 900) * curve(0.6, 0, 1, 0)
    return layer(
        (0, 1, chirp(0.6, 620, 740, 730, 650)),
        (0, 0.1, breath),
        (2.1, 0.5, chirp(0.1, 610, 660)),
        (2.5, 0.9, chirp(1.2, 650, 730, 715, 620) * quaver),
    )


def night(rng: Rng) -> Signal:
    crickets = layer(
        (0, 0.5, pan(_cricket(rng, 4300, 71), -0.7)),
        (0.13, 0.35, pan(_cricket(rng, 4650, 83), 0.6)),
        (0.29, 0.25, pan(_cricket(rng, 3900, 59), 0.1)),
        (0.07, 0.2, pan(_cricket(rng, 2900, 43), -0.2)),
    )
    owls = layer(
        (7, 0.3, pan(_tawny_owl(rng), 0.5)),
        (21, 0.13, pan(_tawny_owl(rng), -0.6)),
    )
    return (
        0.4 * wind(rng, 0.15)
        + wrap(reverb(rng, crickets, 0.7, 0.9), VALLEY_SECONDS)
        + wrap(reverb(rng, owls, 2.4, 1.2), VALLEY_SECONDS)
    )


def fire(rng: Rng) -> Signal:
    """Flames lap, sap hisses, and the wood ticks and snaps."""
    seconds = SOURCE_SECONDS
    lap = 0.7 + 0.2 * drift(rng, seconds, 1) + 0.2 * drift(rng, seconds, 9)
    sap = 0.6 + 0.4 * drift(rng, seconds, 0.7)
    flurries = 6 + 70 * np.maximum(drift(rng, seconds, 3), 0) ** 2
    parts = [
        (0.0, 0.17, noise(rng, seconds, 80, 380) * lap),
        (0.0, 0.03, noise(rng, seconds, 1800, 6000) * sap),
        (0.0, 0.7, grains(rng, flurries, 1500, 7000)),
        (0.0, 0.45, grains(rng, flurries / 2, 500, 2200)),
    ]
    for start in rng.uniform(0, seconds, 34):
        wood = knock(rng, WOOD, rng.uniform(600, 1700), 0.02)
        snap = layer((0, 0.5, wood), (0, 1, burst(rng, 0.02, 900, 6000)))
        parts.append((start, rng.uniform(0.15, 0.7), unit(snap)))
    return wrap(layer(*parts), seconds)


def river(rng: Rng) -> Signal:
    """Thousands of bubbles over the rush of the current."""
    seconds = SOURCE_SECONDS
    surge = 1 + 0.15 * drift(rng, seconds, 0.6) + 0.15 * drift(rng, seconds, 6)
    stream = layer(
        (0, 0.2, noise(rng, seconds, 220, 2600) * surge),
        (0, 0.8, bubbles(rng, rng.uniform(0, seconds, 7000), 600, 4500)),
        (0, 0.5, bubbles(rng, rng.uniform(0, seconds, 420), 260, 800)),
    )
    return wrap(reverb(rng, stream, 0.5, 0.4), seconds)

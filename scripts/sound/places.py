"""Loops of the weather and the town. They are stereo, but the forge has a place."""

import numpy as np
from ambience import SOURCE_SECONDS, VALLEY_SECONDS, wind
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
    resonate,
    reverb,
    unit,
    wrap,
)
from materials import (
    CHURCH_BELL,
    METAL,
    STONE,
    WOOD,
    bubble,
    bubbles,
    creak,
    crunch,
    grains,
    knock,
    thud,
    tumble,
)
from notation import hertz_of


def _moan(rng: Rng, hertz: float, width: float) -> Signal:
    """Wind across an edge, whose pitch rises with each gust."""
    seconds = VALLEY_SECONDS
    gust = 0.55 + 0.35 * drift(rng, seconds, 0.33) + 0.08 * drift(rng, seconds, 1.7)
    air, pitch = noise(rng, seconds, hertz, hertz * 2), hertz * (0.7 + 0.6 * gust)
    # The resonance is run in on the end of the loop, so that it is ringing at the seam.
    run_in = frames(0.5)
    air, pitch = (np.pad(part, (run_in, 0), "wrap") for part in (air, pitch))
    return unit(resonate(air, pitch, width)[run_in:] * gust**2)


def rain(rng: Rng) -> Signal:
    """A wash of far rain, near drops on leaves and puddles, and a dripping eave."""
    seconds = VALLEY_SECONDS
    shower = 1 + 0.2 * drift(rng, seconds, 0.25)
    sides = []
    for _ in range(2):
        side = layer(
            (0, 0.2, noise(rng, seconds, 700, 6000) * shower),
            (0, 0.08, noise(rng, seconds, 90, 500)),
            (0, 0.6, grains(rng, 700 * shower**2, 1600, 7000)),
            (0, 0.45, grains(rng, 60 * shower, 450, 2200)),
            (0, 0.22, bubbles(rng, rng.uniform(0, seconds, 500), 1100, 4200)),
        )
        sides.append(wrap(side, seconds))
    starts = np.linspace(0, seconds, 37, endpoint=False) + rng.uniform(0, 0.25, 37)
    drips = [
        (at, rng.uniform(0.4, 1), bubble(rng.uniform(750, 1050), 0.06)) for at in starts
    ]
    eave = reverb(rng, pan(layer(*drips), 0.55), 0.5, 0.5)
    return np.stack(sides) + 0.2 * wrap(eave, seconds)


def cold_wind(rng: Rng) -> Signal:
    """No leaves and no birds: only air, over bare ground."""
    moans = layer(
        (0, 1, pan(_moan(rng, 290, 22), -0.55)),
        (0, 0.7, pan(_moan(rng, 470, 28), 0.6)),
        (0, 0.25, pan(_moan(rng, 1050, 60), 0.1)),
    )
    return wind(rng, 0.12) + 1.2 * wrap(reverb(rng, moans, 1.8, 0.8), VALLEY_SECONDS)


def _sign(rng: Rng) -> Signal:
    """An iron bracket: out, back, and out again less far."""
    iron = knock(rng, METAL, 1130, 0.02)
    return layer(
        (0, 1, creak(rng, 0.75, iron, 110, 330, 420, 300)),
        (1.05, 0.7, creak(rng, 0.6, iron, 300, 230, 80)),
        (1.95, 0.4, creak(rng, 0.5, iron, 90, 280, 190)),
    )


def _loose_bell(rng: Rng, *strokes: tuple[float, float]) -> Signal:
    bell = knock(rng, CHURCH_BELL, hertz_of("G4"), 4)
    return band(layer(*[(at, level, bell) for at, level in strokes]), 200, 1500)


def town(rng: Rng) -> Signal:
    """Wind in empty windows, a sign, a shutter, falling mortar and a far bell."""
    shutter = layer(
        (0, 1, knock(rng, WOOD, 170, 0.15)), (0.23, 0.4, knock(rng, WOOD, 180, 0.1))
    )
    mortar = tumble(rng, STONE, rng.triangular(0, 0.1, 1.1, 12), 900, 2800)
    street = layer(
        (0, 0.6, pan(_moan(rng, 200, 14), 0.5)),
        (0, 0.35, pan(_moan(rng, 380, 18), -0.6)),
        (2.5, 0.4, pan(_sign(rng), -0.5)),
        (14.2, 0.28, pan(_sign(rng), -0.5)),
        (24.6, 0.36, pan(_sign(rng), -0.5)),
        (11.3, 0.45, pan(shutter, 0.75)),
        (18.1, 0.2, pan(mortar, 0.3)),
    )
    tower = layer(
        (7, 1, pan(_loose_bell(rng, (0, 1), (1.7, 0.45)), 0.35)),
        (20.4, 0.7, pan(_loose_bell(rng, (0, 0.6), (1.5, 1), (3.4, 0.3)), 0.35)),
    )
    return (
        0.55 * wind(rng, 0.1)
        + wrap(reverb(rng, street, 1.5, 0.7), VALLEY_SECONDS)
        + 0.8 * wrap(reverb(rng, tower, 3, 1.5), VALLEY_SECONDS)
    )


def _bellows(rng: Rng) -> Signal:
    """Leather fills, the valve claps, and the coals roar and spit."""
    blast = curve(2.8, 0, 1, 0.9, 0.5, 0.15, 0)
    return layer(
        (0, 0.07, noise(rng, 1.1, 500, 1700) * curve(1.1, 0, 1, 0.7, 0)),
        (0.1, 0.1, creak(rng, 0.7, knock(rng, WOOD, 380, 0.02), 30, 65, 40)),
        (0.2, 0.08, crunch(rng, 0.5, 500, 1800)),
        (1.1, 0.25, thud(rng, 125, 0.09)),
        (1.15, 0.4, noise(rng, 2.8, 90, 520) * blast * (1 + 0.3 * drift(rng, 2.8, 17))),
        (1.15, 0.08, noise(rng, 2.8, 900, 3600) * blast**2),
        (1.5, 0.4, grains(rng, 110 * blast, 1800, 7000)),
    )


def forge(rng: Rng) -> Signal:
    seconds = SOURCE_SECONDS
    glow = 0.8 + 0.2 * drift(rng, seconds, 5)
    parts = [
        (0.0, 0.13, noise(rng, seconds, 60, 260) * glow),
        (0.0, 0.015, noise(rng, seconds, 2200, 6500) * glow),
        (0.0, 0.3, grains(rng, 22 * glow, 2200, 8000)),
    ]
    for start in rng.uniform(0, seconds, 22):
        clinker = knock(rng, STONE, rng.uniform(1700, 4200), 0.05)
        parts.append((start, rng.uniform(0.05, 0.2), clinker))
    for start in (0.3, 4.7, 9.4, 13.7):
        parts.append((start, rng.uniform(0.8, 1), _bellows(rng)))
    return wrap(reverb(rng, layer(*parts), 0.5, 0.25), seconds)

"""Loops of the shores, and of what lies under the sea."""

import numpy as np
from dsp import Rng, Signal, curve, drift, frames, layer, noise, phase, unit, wrap
from materials import (
    CHURCH_BELL,
    STONE,
    WOOD,
    bubble,
    bubbles,
    burst,
    creak,
    glass,
    knock,
)
from notation import hertz_of
from textures import (
    LAND_SECONDS,
    beats,
    distant,
    gurgle,
    gusts,
    hum,
    patter,
    scene,
    throb,
    wash,
)


def _waves(delay: float, *shape: float) -> Signal:
    """One stage of each of three unequal waves."""
    sizes = ((0.5, 1.0), (6.3, 0.6), (10.9, 0.85))
    stages = [(at + delay, size, curve(5.5, *shape)) for at, size in sizes]
    return wrap(layer(*stages), LAND_SECONDS)


def coast(rng: Rng) -> Signal:
    """Each wave gathers, breaks, foams and drags the shingle back. A buoy tolls."""
    gather = _waves(0, 0, 0.4, 1, 0.5, 0.2, 0.05, 0)
    breaker = _waves(1.2, 0, 1, 0.7, 0.4, 0.2, 0.1, 0.05, 0, 0, 0)
    foam = _waves(1.7, 0, 1, 0.7, 0.35, 0.1, 0)
    backwash = _waves(2.6, 0, 0.4, 1, 0.2, 0, 0)
    bell = distant(knock(rng, CHURCH_BELL, hertz_of("D5"), 2.5), 1500)
    return (
        wash(rng, 80, 420, 0.25 + 0.7 * gather)
        + wash(rng, 450, 2400, 0.06 + 0.8 * breaker)
        + 0.25 * wash(rng, 2800, 7000, foam)
        + 0.5 * patter(rng, 500 * backwash**2, 1200, 4500)
        + scene(rng, 2, 1, (5.6, 0.22, 0.7, bell), (6.5, 0.12, 0.7, bell))
    )


def lap(rng: Rng) -> Signal:
    """A small wave folds over against a bank or a hull."""
    slop = noise(rng, 0.9, 300, 1700) * curve(0.9, 0, 1, 0.4, 0.15, 0)
    return layer(
        (0, 0.3, slop),
        (0.12, 0.7, gurgle(rng, 0.45, 12, 240, 750)),
        (0.2, 0.3, gurgle(rng, 0.8, 45, 800, 3000)),
    )


def lakes(rng: Rng) -> Signal:
    """Wavelets lap, reeds stir, a moored boat nudges its post and a fish rises."""
    laps = [
        (at, rng.uniform(0.4, 1), rng.uniform(-0.7, 0.7), lap(rng))
        for at in beats(rng, LAND_SECONDS, 13, 0.5)
    ]
    boat = layer(
        (0, 0.5, creak(rng, 0.8, knock(rng, WOOD, 430, 0.025), 20, 60, 35)),
        (0.9, 1, knock(rng, WOOD, 135, 0.25)),
        (1.3, 0.4, knock(rng, WOOD, 140, 0.2)),
    )
    fish = layer(
        (0, 0.5, burst(rng, 0.2, 900, 4500)),
        (0.04, 1, bubble(340, 0.11, 0.9)),
        (0.15, 0.3, gurgle(rng, 0.5, 12, 1200, 3200)),
    )
    shore = scene(
        rng,
        1.6,
        0.5,
        (3, 0.4, -0.6, boat),
        (12.2, 0.3, -0.6, boat),
        (8.4, 0.5, 0.8, fish),
        *laps,
    )
    gust = gusts(rng, 0.35)
    return (
        0.1 * wash(rng, 130, 600, gust) + 0.04 * wash(rng, 2200, 5000, gust**3) + shore
    )


def rivers(rng: Rng) -> Signal:
    """Rapids in a gorge, an eddy at either hand, and cobbles knocking on the bed."""
    surge = gusts(rng, 0.13, 0.8) * (1 + 0.12 * drift(rng, LAND_SECONDS, 8))
    cobbles = [
        (
            at,
            0.3,
            rng.uniform(-0.5, 0.5),
            distant(knock(rng, STONE, rng.uniform(260, 480), 0.08), 900),
        )
        for at in rng.uniform(0, LAND_SECONDS, 9)
    ]
    gorge = scene(
        rng,
        1.1,
        0.5,
        (0, 0.9, -0.7, bubbles(rng, rng.uniform(0, LAND_SECONDS, 2600), 550, 3600)),
        (0, 0.7, 0.7, bubbles(rng, rng.uniform(0, LAND_SECONDS, 1800), 800, 4500)),
        (0, 0.7, 0.2, bubbles(rng, rng.uniform(0, LAND_SECONDS, 200), 170, 520)),
        *cobbles,
    )
    return 0.2 * wash(rng, 100, 600) + 0.16 * wash(rng, 700, 3800, surge) + gorge


def _whale(rng: Rng, seconds: float, *hertz: float) -> Signal:
    turn = phase(curve(seconds, *hertz) * (1 + 0.008 * drift(rng, seconds, 8)))
    voice = np.sin(turn) + 0.5 * np.sin(2 * turn) + 0.2 * np.sin(3 * turn)
    return unit(voice * curve(seconds, 0, 0.8, 1, 0.6, 0))


def ocean_floor(rng: Rng) -> Signal:
    """The weight of water, rising bubbles, snapping shrimp, and something large."""
    deep = scene(
        rng,
        3.2,
        1.4,
        (3, 0.24, -0.5, _whale(rng, 3, 140, 190, 310, 270)),
        (6.8, 0.17, -0.4, _whale(rng, 2.4, 260, 180, 115)),
    )
    near = scene(
        rng,
        0.9,
        0.6,
        (0.7, 0.5, 0.5, gurgle(rng, 1.6, 40, 220, 900)),
        (9.9, 0.6, -0.3, gurgle(rng, 2, 55, 180, 800)),
        (13.4, 0.3, 0.8, gurgle(rng, 1.1, 22, 320, 1100)),
    )
    current = 0.38 * wash(rng, 50, 200, gusts(rng, 0.25)) + 0.14 * wash(
        rng, 250, 480, gusts(rng, 0.45)
    )
    shrimp = 0.05 * patter(rng, np.full(frames(LAND_SECONDS), 25.0), 1500, 3500)
    return current + shrimp + deep + near


def atlantis(rng: Rng) -> Signal:
    """Drowned halls still hold a chord, and a bell swings in the current."""
    bell = distant(knock(rng, CHURCH_BELL, hertz_of("D4"), 5), 900)
    rims = (
        (0, -0.6, "D5"),
        (3.4, 0.6, "A4"),
        (6.1, -0.2, "E5"),
        (9.6, 0.7, "G#4"),
        (12.4, -0.7, "A5"),
    )
    halls = scene(
        rng,
        3.6,
        1.3,
        *[
            (at, 0.12, side, glass(note, 6, 0, 0.7, 1, 0.4, 0))
            for at, side, note in rims
        ],
        (
            0,
            0.05,
            -0.3,
            hum(LAND_SECONDS, hertz_of("D3"), 1, 0.3, 0.3) * throb(LAND_SECONDS, 2),
        ),
        (4.5, 0.4, 0.3, bell),
        (1.6, 0.25, -0.7, gurgle(rng, 1.5, 30, 400, 1600)),
        (11.3, 0.3, 0.6, gurgle(rng, 2, 40, 350, 1500)),
    )
    current = gusts(rng, 0.3)
    fizz = 0.07 * patter(rng, 90 * current, 2500, 6000)
    return 0.26 * wash(rng, 60, 300, current) + fizz + halls

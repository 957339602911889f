"""Loops of what people left standing under the sky."""

import numpy as np
from dsp import RATE, Rng, Signal, curve, drift, layer, noise, phase, unit, wrap
from materials import (
    BELL,
    METAL,
    STONE,
    burst,
    creak,
    crunch,
    glass,
    knock,
    thud,
    tumble,
)
from notation import hertz_of
from textures import (
    LAND_SECONDS,
    beats,
    distant,
    drips,
    gusts,
    hum,
    patter,
    scene,
    scree,
    sough,
    throb,
    wash,
    whistle,
)


def girder(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Steel takes a load that it was not meant for."""
    steel = knock(rng, METAL, hertz, 0.16)
    return creak(rng, seconds, steel, 14, hertz / 4, hertz / 3, hertz / 5, 18)


def _car_alarm(seconds: float) -> Signal:
    """On the last of a solar battery."""
    wail = curve(seconds, 900, 880, 780, 480) * (1 + 0.3 * throb(seconds, 6))
    turn = phase(wail)
    return distant(
        (np.sin(turn) + 0.3 * np.sin(3 * turn)) * curve(seconds, 0, 1, 0.8, 0.5, 0),
        1200,
    )


def city_ruins(rng: Rng) -> Signal:
    """Wind between towers, a rolling can, falling glass and a dying car alarm."""
    gust = gusts(rng, 0.36)
    can = tumble(rng, METAL, np.cumsum(rng.uniform(0.07, 0.22, 15)), 780, 1050)
    pane = tumble(rng, BELL, rng.triangular(0, 0.05, 0.9, 16), 2400, 6000)
    sheet = (
        noise(rng, 2.6, 500, 2600) * throb(2.6, 21) ** 3 * curve(2.6, 0, 1, 0.4, 0.8, 0)
    )
    streets = scene(
        rng,
        2.3,
        1,
        (0, 0.55, -0.5, whistle(rng, gust, 165, 14)),
        (0.8, 0.3, 0.6, whistle(rng, gust, 620, 30)),
        (1.4, 0.8, 0.5, can),
        (5.2, 0.3, -0.7, pane),
        (7.4, 0.07, 0.7, _car_alarm(3.6)),
        (11.2, 0.45, -0.3, girder(rng, 2, 210)),
        (13.4, 0.2, -0.8, sheet),
    )
    return 0.32 * wash(rng, 100, 650, gust) + streets


def industrial(rng: Rng) -> Signal:
    """One press that nobody switched off, a transformer, a chain and a leaking valve."""
    stroke = layer(
        (0, 1, thud(rng, 62, 0.4)),
        (0, 0.5, knock(rng, METAL, 155, 0.7)),
        (0.5, 0.12, burst(rng, 0.7, 1200, 3500)),
        (1.2, 0.2, knock(rng, METAL, 410, 0.25)),
    )
    press = [
        (at + 0.4, rng.uniform(0.6, 0.8), -0.4, stroke)
        for at in beats(rng, LAND_SECONDS, 6, 0.02)
    ]
    steam = noise(rng, 2.2, 2400, 6500) * curve(2.2, 0, 1, 0.8, 0.7, 0.5, 0.2, 0)
    works = scene(
        rng,
        2.2,
        0.9,
        *press,
        (4.4, 0.18, 0.8, steam),
        (9.3, 0.4, 0.5, tumble(rng, METAL, rng.uniform(0, 1.5, 18), 1300, 2900)),
        (12.2, 0.3, 0.2, girder(rng, 2.2, 330)),
    )
    mains = hum(LAND_SECONDS, 100, 1, 0.6, 0.5, 0.2, 0.25, 0.1, 0.1, 0.05) * gusts(
        rng, 0.15
    )
    fan = wash(rng, 160, 800, 0.6 + 0.4 * throb(LAND_SECONDS, 44))
    return 0.2 * fan + 0.07 * mains + works


def _geiger(rng: Rng, per_second: Signal) -> Signal:
    """Every click is the same; only their times are left to chance."""
    counts = (rng.random(len(per_second)) < per_second / RATE).astype(np.float64)
    click = layer(
        (0, 1, burst(rng, 0.003, 1500, 7000)), (0, 0.6, knock(rng, STONE, 2500, 0.005))
    )
    return wrap(np.convolve(counts, unit(click)), LAND_SECONDS)


def chernobyl(rng: Rng) -> Signal:
    """A Geiger counter, over dead air, a sour drone and the rust of a fairground."""
    dose = curve(LAND_SECONDS, 3, 2, 6, 24, 7, 2, 3, 4, 13, 5, 2, 3)
    gust = gusts(rng, 0.3)
    drone = np.stack([hum(LAND_SECONDS, hertz, 1, 0.3, 0.2) for hertz in (116.5, 118)])
    swing = knock(rng, METAL, 940, 0.03)
    zone = scene(
        rng,
        2.6,
        1.2,
        (0, 0.18, 0.5, whistle(rng, gust, 420, 16)),
        (7.2, 0.16, -0.7, creak(rng, 1.1, swing, 90, 290, 330, 200)),
        (8.9, 0.11, -0.7, creak(rng, 0.9, swing, 300, 210, 70)),
        (12.5, 0.02, 0.3, glass("E6", 4, 0, 1, 0.6, 0)),
    )
    counter = scene(rng, 0.15, 0.15, (0, 1.1, 0.15, _geiger(rng, dose)))
    return 0.22 * wash(rng, 120, 650, gust) + 0.045 * drone * gust + zone + counter


def ancient_ruins(rng: Rng) -> Signal:
    """Broken columns sound like flutes; votive bronzes chime and a stone shifts."""
    gust = gusts(rng, 0.35)
    flutes = []
    for side, note in ((-0.6, "D4"), (0.6, "A4"), (-0.1, "C5"), (0.3, "G3")):
        pitch = hertz_of(note) * (1 + 0.006 * drift(rng, LAND_SECONDS, 0.6))
        breath = sough(rng, LAND_SECONDS, pitch, 4) * gusts(rng, 0.5, 0.3) ** 2
        flutes.append((0.0, 0.36, side, breath))
    strokes = (
        (2, "D6"),
        (2.3, "A5"),
        (2.9, "Eb6"),
        (3.8, "G5"),
        (12.3, "A5"),
        (12.8, "D6"),
    )
    chimes = [
        (at, rng.uniform(0.07, 0.14), 0.7, knock(rng, BELL, hertz_of(note), 2))
        for at, note in strokes
    ]
    slab = layer(
        (0, 1, creak(rng, 1.3, burst(rng, 0.04, 120, 700), 25, 60, 45, 20)),
        (0.2, 0.3, crunch(rng, 1.2, 400, 1800)),
        (1.2, 0.6, scree(rng, 1, 7)),
    )
    court = scene(
        rng,
        2.6,
        0.9,
        *flutes,
        *chimes,
        (7, 0.35, -0.6, slab),
        (0, 0.05, 0.2, drips(rng, 4, 1300)),
    )
    ivy = 0.1 * patter(rng, 350 * gust**4, 1800, 5500)
    return 0.25 * wash(rng, 140, 700, gust) + ivy + court

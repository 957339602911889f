"""Loops of the open lands. They play by day and by night, so no songbird sings."""

import numpy as np
from dsp import Rng, Signal, band, curve, drift, layer, noise, phase, times, unit, wrap
from materials import (
    BELL,
    METAL,
    WOOD,
    bubble,
    burst,
    chirp,
    creak,
    crunch,
    knock,
    thud,
    tumble,
)
from textures import (
    LAND_SECONDS,
    beats,
    distant,
    gurgle,
    gusts,
    patter,
    scene,
    scree,
    throb,
    wash,
    whistle,
)


def _bush_cricket(rng: Rng, seconds: float, hertz: float, strokes: int) -> Signal:
    rasp = band(noise(rng, seconds, hertz, hertz), hertz, hertz)
    return unit(rasp * throb(seconds, strokes) ** 3 * curve(seconds, 0, 0.5, 0.8, 1, 0))


def _corncrake(rng: Rng, calls: int) -> Signal:
    """It says its name, crex crex, like a nail along a comb."""
    crex = creak(rng, 0.16, knock(rng, WOOD, 2300, 0.006), 95, 105)
    call = layer((0, 1, crex), (0.33, 0.9, crex))
    return layer(*[(1.05 * n, rng.uniform(0.7, 1), call) for n in range(calls)])


def grasslands(rng: Rng) -> Signal:
    """Waves run through tall grass, with bush crickets and a corncrake in it."""
    gust = gusts(rng, 0.38)
    life = scene(
        rng,
        0.8,
        0.5,
        (0.8, 0.5, -0.7, _bush_cricket(rng, 2.6, 6200, 44)),
        (9.4, 0.35, 0.6, _bush_cricket(rng, 3.1, 5400, 40)),
        (12.4, 0.45, -0.3, _bush_cricket(rng, 2.2, 6600, 42)),
        (6.1, 0.65, 0.75, _corncrake(rng, 3)),
    )
    stalks = gust**3 * (1 + 0.25 * drift(rng, LAND_SECONDS, 17))
    air = 0.36 * wash(rng, 140, 600, gust) + 0.2 * wash(rng, 1700, 4200, stalks)
    return air + 0.12 * patter(rng, 900 * gust**4, 2500, 7000) + life


def _long_eared_owl(hoots: int) -> Signal:
    return layer(*[(2.3 * n, 1, chirp(0.35, 370, 410, 385)) for n in range(hoots)])


def forest(rng: Rng) -> Signal:
    """The crowns roar far overhead, trunks rub, and something treads on a twig."""
    gust = gusts(rng, 0.33, 0.3)
    trunk, bough = knock(rng, WOOD, 240, 0.05), knock(rng, WOOD, 520, 0.03)
    twig = layer(
        (0, 1, knock(rng, WOOD, 1300, 0.03)), (0.03, 0.5, crunch(rng, 0.3, 900, 4000))
    )
    cone = tumble(rng, WOOD, np.array([0, 0.28, 0.47, 0.8]), 450, 900)
    wood = scene(
        rng,
        1.7,
        0.9,
        (1.5, 0.75, -0.5, creak(rng, 1.6, trunk, 11, 34, 52, 20)),
        (3.5, 0.4, -0.5, creak(rng, 1, trunk, 38, 24, 9)),
        (12.6, 0.45, 0.6, creak(rng, 1.2, bough, 25, 85, 60, 30)),
        (6.2, 1.1, 0.8, twig),
        (14.6, 0.9, -0.8, cone),
        (7.6, 0.2, 0.3, _long_eared_owl(2)),
    )
    leaves = gust**3 * (1 + 0.4 * drift(rng, LAND_SECONDS, 11))
    crowns = 0.5 * wash(rng, 350, 1300, gust**2) + 0.16 * wash(rng, 1800, 4500, leaves)
    return 0.2 * wash(rng, 90, 260) + crowns + wood


def _frog(rng: Rng, hertz: float, pulses: float, croaks: int) -> Signal:
    sac = knock(rng, WOOD, hertz, 0.014)
    parts = []
    for at in beats(rng, 0.36 * croaks, croaks, 0.2):
        croak = creak(rng, rng.uniform(0.16, 0.25), sac, pulses, pulses * 1.3, pulses)
        parts.append((at, rng.uniform(0.6, 1), croak))
    return layer(*parts)


def _toad(rng: Rng, hertz: float, count: int) -> Signal:
    """A fire-bellied toad, which tolls like a drowned bell."""
    toll = chirp(0.17, hertz * 1.03, hertz, hertz * 0.97)
    starts = beats(rng, LAND_SECONDS, count, 0.3)
    return layer(*[(at, rng.uniform(0.3, 1), toll) for at in starts])


def _mosquito(rng: Rng, seconds: float) -> Signal:
    turn = phase(curve(seconds, 560, 610, 640, 570, 590) + 14 * drift(rng, seconds, 9))
    whine = np.sum([np.sin(n * turn) / n for n in range(1, 8)], axis=0)
    return unit(whine * curve(seconds, 0, 0.3, 1, 0.4, 0.6, 0))


def swamp(rng: Rng) -> Signal:
    """Still air, frogs and toads, marsh gas and one mosquito."""
    life = scene(
        rng,
        1.3,
        0.7,
        (0.6, 0.8, -0.6, _frog(rng, 620, 48, 5)),
        (2.2, 0.5, 0.7, _frog(rng, 1150, 75, 7)),
        (6.8, 0.8, 0.2, _frog(rng, 290, 30, 3)),
        (9.9, 0.6, -0.6, _frog(rng, 620, 48, 4)),
        (11.1, 0.35, 0.7, _frog(rng, 1150, 75, 8)),
        (13.8, 0.3, -0.1, _frog(rng, 840, 60, 6)),
        (0, 0.14, 0.45, _toad(rng, 520, 11)),
        (0.5, 0.1, -0.85, _toad(rng, 465, 9)),
        (5.1, 0.6, -0.2, gurgle(rng, 0.9, 14, 130, 420)),
        (12.7, 0.5, 0.5, gurgle(rng, 0.7, 10, 150, 480)),
        (7.6, 0.06, -0.8, _mosquito(rng, 3)),
    )
    reeds = 0.05 * wash(rng, 2500, 5000, gusts(rng, 0.4) ** 2)
    return 0.09 * wash(rng, 90, 450) + reeds + life


def desert(rng: Rng) -> Signal:
    """Sand hisses over sand, a dune booms, and a dry bush rolls by."""
    gust = gusts(rng, 0.42, 0.3)
    turn = phase(curve(6, 92, 98, 96, 88) + 1.5 * drift(rng, 6, 5))
    boom = np.sin(turn) + 0.6 * np.sin(2 * turn) + 0.3 * np.sin(3 * turn)
    boom *= curve(6, 0, 0.7, 1, 0.5, 0) * (1 + 0.3 * drift(rng, 6, 7))
    bounces = [
        (
            11 + 0.55 * n,
            0.4 - abs(n - 2) / 9,
            0.35 * n - 0.7,
            crunch(rng, 0.3, 1100, 4200),
        )
        for n in range(5)
    ]
    dunes = scene(
        rng,
        0.6,
        0.2,
        (3, 0.09, 0.3, boom),
        (0, 0.4, -0.4, whistle(rng, gust, 720, 130)),
        *bounces,
    )
    sand = 0.35 * patter(rng, 6000 * gust**5, 3500, 9000)
    return 0.4 * wash(rng, 170, 750, gust) + sand + dunes


def _ice(rng: Rng, seconds: float) -> Signal:
    """A crack far off in the sheet: its treble arrives first."""
    fall = times(seconds) / seconds
    sweep = np.sin(phase(170 + 2600 / (1 + 9 * fall) ** 2)) * (1 - fall) ** 2
    return layer(
        (0, 0.3, burst(rng, 0.03, 900, 4000)),
        (0, 1, sweep * np.minimum(fall * 60, 1)),
        (seconds / 3, 0.5, thud(rng, 85, 0.6)),
    )


def tundra(rng: Rng) -> Signal:
    """A thin, keen wind drives snow over ice that sings as it cracks."""
    gust = gusts(rng, 0.36, 0.55)
    waste = scene(
        rng,
        2,
        0.8,
        (0, 1, -0.5, whistle(rng, gust, 880, 24)),
        (0.6, 0.6, 0.6, whistle(rng, gust, 1320, 36)),
        (1.1, 0.6, 0.1, whistle(rng, gust, 560, 30)),
        (4.2, 0.3, 0.7, _ice(rng, 0.7)),
        (4.6, 0.15, 0.4, _ice(rng, 0.9)),
        (12.1, 0.24, -0.7, _ice(rng, 1.1)),
    )
    snow = 0.2 * wash(rng, 3500, 7500, gust**3)
    return 0.4 * wash(rng, 150, 800, gust) + snow + waste


def mountains(rng: Rng) -> Signal:
    """Wind buffets a ridge; scree, and a strayed cow's bell, come back off the walls."""
    gust = gusts(rng, 0.42)
    buffets = gust**2 * (1 + 0.5 * drift(rng, LAND_SECONDS, 7))
    stones = scree(rng, 2, 20)
    clonks = [
        (at, rng.uniform(0.4, 1), knock(rng, METAL, 587, 0.5))
        for at in (0, 0.34, 1.1, 1.38, 2.5)
    ]
    bell = distant(layer(*clonks), 1400)
    walls = scene(
        rng,
        2.8,
        1,
        (0, 0.6, 0.4, whistle(rng, gust, 340, 40)),
        (2.6, 0.7, -0.6, stones),
        (3.4, 0.25, 0.8, distant(stones, 1300)),
        (11.8, 0.45, 0.5, bell),
        (12.6, 0.15, -0.7, bell),
    )
    return (
        0.6 * wash(rng, 70, 240, buffets) + 0.3 * wash(rng, 500, 1900, gust**2) + walls
    )


def volcanic(rng: Rng) -> Signal:
    """The ground rumbles, lava plops, vents blow and the crust tinkles as it cools."""
    heave = gusts(rng, 0.3) * (1 + 0.35 * drift(rng, LAND_SECONDS, 9))
    plops = [
        (
            at,
            rng.uniform(0.2, 0.7),
            rng.uniform(-0.6, 0.6),
            bubble(rng.uniform(110, 300), 0.2, 1),
        )
        for at in rng.uniform(0, LAND_SECONDS, 26)
    ]
    shards = tumble(rng, BELL, rng.uniform(0, LAND_SECONDS, 24), 2200, 4800)
    vent = curve(3.2, 0, 1, 0.7, 0.5, 0.2, 0)
    field = scene(
        rng,
        1.2,
        0.5,
        (2.4, 0.25, -0.7, noise(rng, 3.2, 1800, 6000) * vent),
        (12, 0.18, 0.75, noise(rng, 3.2, 1000, 4000) * vent),
        (7.7, 1, 0.2, distant(thud(rng, 48, 2.4), 260)),
        (8.5, 0.25, 0.3, scree(rng, 1.6, 12)),
        (0, 0.14, -0.2, wrap(shards, LAND_SECONDS)),
        *plops,
    )
    return (
        0.5 * wash(rng, 45, 190, heave)
        + 0.25 * patter(rng, 35 * heave, 900, 4500)
        + field
    )

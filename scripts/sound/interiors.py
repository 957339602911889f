"""Loops of places with a roof, of timber, concrete or rock."""

from dsp import Rng, Signal, curve, drift, layer, noise, resonate, unit
from materials import METAL, STONE, WOOD, burst, creak, grains, knock, thud, tumble
from ruins import girder
from textures import (
    LAND_SECONDS,
    beats,
    distant,
    drips,
    gusts,
    hum,
    scene,
    scree,
    throb,
    wash,
    whistle,
)


def _failing_lamp(rng: Rng) -> Signal:
    """A fluorescent tube tries three times."""
    parts = []
    for start, seconds in ((0, 0.1), (0.27, 0.16), (0.7, 0.9)):
        buzz = (
            noise(rng, seconds, 1200, 4500) * throb(seconds, round(100 * seconds)) ** 4
        )
        parts.append((start, 0.6, buzz * curve(seconds, 0, 1, 1, 0.8, 1, 0)))
        parts.append((start, 0.5, knock(rng, METAL, 3100, 0.04)))
    return layer(*parts)


def bunkers(rng: Rng) -> Signal:
    """A ventilator, mains hum, a failing lamp, knocking pipes and a far steel door."""
    pipe = layer(
        *[(0.31 * n, 1 - n / 5, knock(rng, METAL, 370, 0.25)) for n in range(4)]
    )
    slam = layer((0, 1, thud(rng, 58, 0.6)), (0, 0.6, knock(rng, METAL, 118, 1)))
    corridors = scene(
        rng,
        1.5,
        1.1,
        (1.8, 0.24, 0.6, _failing_lamp(rng)),
        (13.1, 0.18, 0.6, _failing_lamp(rng)),
        (5.6, 0.3, -0.7, distant(pipe, 1500)),
        (8.5, 0.12, 0.2, distant(girder(rng, 1.1, 260), 900)),
        (9.6, 0.6, 0.2, distant(slam, 500)),
        (0, 0.1, -0.4, drips(rng, 5, 1500)),
    )
    duct = wash(rng, 110, 420, 0.75 + 0.25 * throb(LAND_SECONDS, 104))
    mains = hum(LAND_SECONDS, 50, 0.6, 1, 0.5, 0.4, 0.1, 0.25, 0, 0.08)
    return 0.15 * duct + 0.012 * wash(rng, 1400, 3500) + 0.09 * mains + corridors


def _whisper(rng: Rng, seconds: float) -> Signal:
    """Breath through a mouth that makes no words."""
    air = noise(rng, seconds, 700, 4000)
    for hertz, reach in ((650, 220), (1600, 600), (2700, 200)):
        air = resonate(air, hertz + reach * drift(rng, seconds, 6), 180)
    syllables = (0.5 + 0.5 * drift(rng, seconds, 9)) ** 2
    return unit(air * syllables * curve(seconds, 0, 1, 1, 0.7, 0))


def catacombs(rng: Rng) -> Signal:
    """The tunnels breathe, bones settle in their niches, and there may be whispers."""
    breath = 0.35 + 0.65 * throb(LAND_SECONDS, 2)
    bones = tumble(rng, WOOD, rng.triangular(0, 0.1, 0.9, 11), 650, 1700)
    vaults = scene(
        rng,
        3.6,
        1.5,
        (0, 0.4, -0.3, whistle(rng, breath, 125, 9)),
        (0.9, 0.2, 0.4, whistle(rng, breath, 178, 10)),
        (0, 0.2, 0.6, drips(rng, 5, 850)),
        (1.2, 0.1, -0.7, drips(rng, 3, 1250)),
        (6.6, 0.16, -0.8, _whisper(rng, 2.2)),
        (14.2, 0.11, 0.8, _whisper(rng, 1.6)),
        (10.4, 0.3, 0.4, bones),
    )
    return 0.16 * wash(rng, 55, 240, breath) + vaults


def mine(rng: Rng) -> Signal:
    """Water everywhere, props under load, and the perkmandeljc knocking in the rock."""
    prop = knock(rng, WOOD, 190, 0.05)
    taps = layer(*[(0.52 * n, 1, knock(rng, STONE, 820, 0.09)) for n in range(3)])
    galleries = scene(
        rng,
        1.7,
        1.1,
        (0, 0.28, -0.6, drips(rng, 14, 1150)),
        (0.3, 0.2, 0.7, drips(rng, 9, 1750)),
        (0.7, 0.24, 0.1, drips(rng, 5, 640)),
        (2.2, 0.5, 0.4, creak(rng, 1.7, prop, 7, 22, 41, 12)),
        (3.7, 0.13, 0.4, grains(rng, curve(1.8, 0, 900, 200, 0), 1500, 5000)),
        (7.8, 0.3, -0.8, distant(taps, 1300)),
        (11.7, 0.55, 0.2, distant(thud(rng, 50, 1.5), 220)),
        (12.1, 0.25, -0.3, scree(rng, 1.4, 12)),
    )
    return 0.14 * wash(rng, 55, 280, gusts(rng, 0.2)) + galleries


def indoors(rng: Rng) -> Signal:
    """A wall clock, a settling beam, a mouse, and the wind shut outside."""
    gust = gusts(rng, 0.35)
    clock = [
        (
            at + 0.4,
            rng.uniform(0.4, 0.5),
            -0.45,
            knock(rng, WOOD, 880 if n % 2 else 1150, 0.04),
        )
        for n, at in enumerate(beats(rng, LAND_SECONDS, 16, 0.01))
    ]
    mouse = layer(
        *[(at, 1, burst(rng, 0.02, 2000, 5000)) for at in beats(rng, 0.8, 11, 0.6)]
    )
    room = scene(
        rng,
        0.4,
        0.5,
        *clock,
        (0, 0.12, 0.6, whistle(rng, gust, 270, 22)),
        (4.6, 0.24, 0.5, creak(rng, 0.8, knock(rng, WOOD, 280, 0.035), 12, 45, 20)),
        (11.5, 0.07, 0.8, mouse),
    )
    return 0.12 * wash(rng, 70, 260, gust) + room

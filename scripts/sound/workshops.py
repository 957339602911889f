"""The smithy, the laboratory, the wardrobe and the caravan."""

import numpy as np
from beasts import rattle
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
    reverb,
    unit,
)
from materials import (
    BELL,
    METAL,
    WOOD,
    Modes,
    bubble,
    bubbles,
    burst,
    creak,
    crunch,
    glass,
    grains,
    knock,
    thud,
    whoosh,
)
from notation import hertz_of
from siege import cow_horn
from voices import utter

# A block of steel has few modes, far apart, and they ring long.
ANVIL: Modes = (
    (1, 1, 1),
    (1.004, 0.3, 0.9),
    (2.19, 0.8, 0.8),
    (3.37, 0.6, 0.55),
    (4.93, 0.4, 0.35),
    (7.1, 0.25, 0.2),
)
# Folded sheet iron has many, and they clank.
COWBELL: Modes = (
    (1, 1, 1),
    (1.48, 0.7, 0.7),
    (2.14, 0.7, 0.6),
    (2.83, 0.5, 0.45),
    (3.71, 0.4, 0.3),
    (5.2, 0.25, 0.2),
)


def anvil(rng: Rng) -> Signal:
    """Three blows, and the last is left to ring."""
    parts = []
    for start, level, ring in ((0, 0.8, 0.8), (0.4, 0.85, 0.8), (0.8, 1, 1.4)):
        parts.append((start, level, knock(rng, ANVIL, 1180, ring)))
        parts.append((start, level * 0.5, burst(rng, 0.02, 1500, 9000)))
        parts.append((start, level * 0.4, thud(rng, 170, 0.07)))
    return reverb(rng, layer(*parts), 0.5, 0.2)


def tool_break(rng: Rng) -> Signal:
    """The haft strains and snaps, and the head bounces away."""
    return layer(
        (0, 0.25, creak(rng, 0.1, knock(rng, WOOD, 520, 0.02), 70, 190)),
        (0.09, 1, burst(rng, 0.05, 900, 8000)),
        (0.09, 0.8, knock(rng, WOOD, 380, 0.1)),
        (0.1, 0.6, crunch(rng, 0.2, 1200, 6000)),
        (0.1, 0.35, knock(rng, METAL, 2100, 0.3)),
        (0.42, 0.5, thud(rng, 120, 0.1)),
        (0.42, 0.45, knock(rng, METAL, 1250, 0.2)),
        (0.58, 0.25, knock(rng, METAL, 1270, 0.15)),
        (0.67, 0.12, knock(rng, METAL, 1240, 0.15)),
    )


def enchant(rng: Rng) -> Signal:
    """Small bells climb over rubbed glass, and the steel answers in G."""
    run = ["G5", "A5", "C#6", "D6", "F#6", "G6", "A6", "D7"]
    spell = layer(
        (0, 0.3, glass("G4", 1.6, 0, 0.7, 1, 0.4, 0)),
        (0.2, 0.25, glass("D5", 1.4, 0, 0.8, 1, 0.3, 0)),
        (0.1, 0.25, whoosh(rng, 1, 600, 2000, 5200, 6000)),
        *[
            (0.1 + n / 12, 0.15 + n / 40, knock(rng, BELL, hertz_of(note), 0.5))
            for n, note in enumerate(run)
        ],
        (0.85, 0.8, knock(rng, BELL, hertz_of("G6"), 1.2)),
        (0.85, 0.4, knock(rng, BELL, hertz_of("B6"), 1.1)),
        (0.85, 0.5, thud(rng, 98, 0.3)),
    )
    return reverb(rng, spell, 0.9, 0.5)[: frames(2)]


def mutate(rng: Rng) -> Signal:
    """Flesh boils and stretches, joints crack, and something new pops out."""
    throat = utter(
        rng,
        1,
        "muorae",
        pitch=(65, 90, 80, 150, 330),
        effort=(0, 0.5, 0.7, 0.9, 1, 0),
        rasp=0.9,
    )
    cracks = [
        (start, 0.5, knock(rng, WOOD, rng.uniform(600, 1100), 0.04))
        for start in (0.3, 0.52, 0.66, 0.75, 0.82)
    ]
    return layer(
        (0, 0.6, bubbles(rng, rng.triangular(0, 0.9, 1, 90), 200, 1300)),
        (0, 0.4, rattle(rng, throat, 1, 17)),
        *cracks,
        (1, 1, bubble(260, 0.14, 1.6)),
        (1, 0.6, thud(rng, 85, 0.2)),
        (1.01, 0.5, crunch(rng, 0.3, 600, 3500)),
    )


def motor(rng: Rng) -> Signal:
    """A two-stroke is blipped: each firing rings the pipe, and the gears whine."""
    seconds = 0.5
    turn = phase(curve(seconds, 45, 130, 175, 140, 70))
    firings = np.diff(turn // (2 * np.pi), prepend=0) * rng.uniform(0.7, 1, len(turn))
    puff = layer((0, 1, thud(rng, 190, 0.02)), (0, 0.9, burst(rng, 0.008, 700, 4500)))
    exhaust = np.tanh(2.5 * unit(np.convolve(firings, puff)[: len(turn)]))
    clatter = noise(rng, seconds, 1800, 6000) * (1 + np.cos(turn))
    engine = exhaust + 0.12 * clatter + 0.05 * np.sin(13 * turn)
    return unit(engine * curve(seconds, 0, 0.8, 0.9, 1, 1, 0.9, 0.7, 0.4, 0))


def wear(rng: Rng) -> Signal:
    """A sleeve slides on, then the other, and the hem is tugged straight."""
    parts = []
    for start, seconds, high in ((0, 0.24, 3800), (0.19, 0.28, 5200)):
        swell = curve(seconds, 0, 0.7, 1, 0.3, 0) * (1 + 0.5 * drift(rng, seconds, 45))
        parts.append((start, 0.6, noise(rng, seconds, 700, high) * swell))
        parts.append((start, 0.2, grains(rng, 900 * swell, 1500, 6000)))
    return layer(*parts, (0.43, 0.7, burst(rng, 0.09, 180, 1400)))


def vape(rng: Rng) -> Signal:
    """The coil crackles through a draw, and then a long breath goes out."""
    draw = noise(rng, 0.8, 2800, 8000) * curve(0.8, 0, 0.7, 1, 1, 0)
    air = noise(rng, 1.6, 700, 6000)
    lips = unit(resonate(air, curve(1.6, 2300, 1700, 1300), 900))
    return layer(
        (0, 0.4, draw),
        (0, 0.2, grains(rng, curve(0.8, 20, 160, 120, 0), 2500, 8000)),
        (0.85, 0.5, (air + lips) * curve(1.6, 0, 1, 0.9, 0.7, 0.45, 0.2, 0)),
    )


def caravan(rng: Rng) -> Signal:
    """Two short calls and a long one, rising, and three beasts' bells at a walk."""
    call = layer(
        (0, 0.8, cow_horn(rng, "D4", 0.28)),
        (0.3, 0.8, cow_horn(rng, "D4", 0.22)),
        (0.54, 1, cow_horn(rng, "G4", 0.85)),
    )
    bells = [
        (
            start + pace * n + rng.uniform(0, 0.07),
            rng.uniform(0.45, 0.7) * (1 - 0.13 * n),
            knock(rng, COWBELL, hertz, 0.5),
        )
        for start, pace, hertz in ((0.9, 0.43, 470), (1.15, 0.36, 640), (1.3, 0.3, 830))
        for n in range(5)
    ]
    road = layer((0, 0.8, unit(call)), *bells)
    return reverb(rng, band(np.pad(road, 2000), 180, 5000), 0.8, 0.35)

"""Getting on and off things, and from one place to another."""

import numpy as np
from dsp import Rng, Signal, curve, layer, noise, phase, reverb, unit
from footsteps import step_wood
from materials import (
    BELL,
    METAL,
    WOOD,
    bubble,
    burst,
    creak,
    crunch,
    glass,
    grains,
    knock,
    thud,
    tumble,
    whoosh,
)
from notation import hertz_of
from textures import distant, gurgle


def mount(rng: Rng) -> Signal:
    """A swing up, and a seat takes the weight."""
    return layer(
        (0, 0.4, whoosh(rng, 0.26, 450, 900, 1500)),
        (0.2, 1, thud(rng, 112, 0.15)),
        (0.2, 0.35, burst(rng, 0.06, 500, 2200)),
        (0.23, 0.4, creak(rng, 0.28, knock(rng, WOOD, 520, 0.015), 50, 120, 70)),
        (0.22, 0.16, tumble(rng, METAL, rng.uniform(0, 0.2, 5), 2200, 3900)),
    )


def alight(rng: Rng) -> Signal:
    """The seat lets go, and two feet land."""
    return layer(
        (0, 0.3, creak(rng, 0.16, knock(rng, WOOD, 520, 0.015), 110, 50)),
        (0.05, 0.35, whoosh(rng, 0.24, 1400, 800, 400)),
        (0.26, 1, thud(rng, 88, 0.14)),
        (0.26, 0.55, crunch(rng, 0.16, 400, 2400)),
        (0.35, 0.6, thud(rng, 115, 0.1)),
        (0.35, 0.35, crunch(rng, 0.14, 700, 3000)),
    )


def door(rng: Rng) -> Signal:
    """Latch, hinge, frame, latch."""
    swing = layer(
        (0, 0.4, knock(rng, METAL, 1450, 0.05)),
        (0.05, 0.35, knock(rng, WOOD, 420, 0.05)),
        (
            0.1,
            0.35,
            creak(rng, 0.42, knock(rng, METAL, 870, 0.012), 150, 380, 460, 300),
        ),
        (0.56, 1, knock(rng, WOOD, 135, 0.18)),
        (0.56, 0.7, thud(rng, 80, 0.16)),
        (0.61, 0.3, knock(rng, METAL, 1750, 0.05)),
    )
    return reverb(rng, swing, 0.4, 0.25)


def ladder(rng: Rng) -> Signal:
    """Four rungs, each further down the shaft."""
    parts = [(0.3, 0.25, creak(rng, 0.3, knock(rng, WOOD, 450, 0.02), 40, 95, 50))]
    for n in range(4):
        parts.append((0.23 * n, 1 - n / 6, knock(rng, WOOD, 390 - 35 * n, 0.1)))
        parts.append((0.23 * n, 0.5 - n / 12, step_wood(rng)))
    return reverb(rng, layer(*parts), 0.7, 0.4)


def portal(rng: Rng) -> Signal:
    """Air winds up into a whirl, swallows, and leaves a ring."""
    rise = curve(0.8, 0, 1) ** 2
    turn = phase(196 * (1 + 3 * rise))
    whirl = (np.sin(turn) + 0.6 * np.sin(1.414 * turn)) * (
        1 + 0.5 * np.sin(phase(6 + 22 * rise))
    )
    gate = layer(
        (0, 0.22, whirl * curve(0.8, 0, 0.3, 0.6, 1, 1, 0)),
        (0, 0.5, whoosh(rng, 0.8, 4200, 1300, 300)[::-1]),
        (0.75, 1, thud(rng, 58, 0.5)),
        (0.75, 0.4, whoosh(rng, 0.8, 3200, 900, 300)),
        (0.75, 0.25, knock(rng, BELL, hertz_of("D6"), 1.1)),
        (0.75, 0.2, glass("G4", 1.1, 0, 1, 0.5, 0.2, 0.1, 0)),
        (0.78, 0.1, grains(rng, curve(0.9, 500, 120, 0), 6000, 11_000)),
    )
    return reverb(rng, gate, 1.3, 0.6)


def _steam_whistle(rng: Rng, seconds: float) -> Signal:
    pressure = curve(seconds, 0.93, 1, 1, 1, 1, 0.96)
    pipes = 0.9 * noise(rng, seconds, 900, 4000)
    for note in ("E4", "G4", "B4"):
        turn = phase(hertz_of(note) * pressure)
        pipes += np.sin(turn) + 0.4 * np.sin(2 * turn) + 0.3 * np.sin(3 * turn)
    return unit(pipes * curve(seconds, 0, 1, 1, 1, 1, 0.8, 0))


def train(rng: Rng) -> Signal:
    """Two whistles, the couplings take up, and it puffs away."""
    parts = [
        (0.0, 0.6, _steam_whistle(rng, 0.25)),
        (0.33, 0.7, _steam_whistle(rng, 0.8)),
        (0.9, 0.4, tumble(rng, METAL, rng.uniform(0, 0.4, 5), 240, 620)),
    ]
    for n in range(12):
        at, level = 1 + 0.4 * n**0.76, (1 - n / 13) * (0.7 if n % 2 else 1)
        parts.append((at, level, burst(rng, 0.3, 300, 3200 - 170 * n)))
        parts.append((at, 0.6 * level, thud(rng, 75, 0.14)))
    return reverb(rng, layer(*parts), 1.1, 0.4)


def dive(rng: Rng) -> Signal:
    """A splash, and the water closes over the ears."""
    plunge = layer(
        (0, 0.8, burst(rng, 0.35, 600, 6000)),
        (0.04, 0.8, bubble(130, 0.25, 0.9)),
        (0.05, 0.4, gurgle(rng, 0.4, 70, 900, 3800)),
        (0.1, 0.8, distant(burst(rng, 1.3, 70, 500), 350)),
        (0.25, 0.6, gurgle(rng, 1.2, 55, 170, 750)),
    )
    return reverb(rng, plunge, 0.6, 0.35)

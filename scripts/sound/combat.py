"""Blows, dodges and disasters."""

import numpy as np
from beasts import roar
from dsp import Rng, Signal, curve, layer, noise, reverb, strike, unit
from materials import (
    CHURCH_BELL,
    METAL,
    STONE,
    WOOD,
    bubbles,
    burst,
    crunch,
    grains,
    knock,
    thud,
    tumble,
    whoosh,
)
from notation import hertz_of


def slash(rng: Rng) -> Signal:
    """Quicker and thinner than a tool's swing, with a sleeve behind it."""
    edge = rng.uniform(1900, 2900)
    return layer(
        (0, 1, whoosh(rng, 0.21, 700, edge, edge / 2, 500)),
        (0.02, 0.4, whoosh(rng, 0.15, 2600, edge * 2, 2400)),
        (0, 0.45, whoosh(rng, 0.26, 250, 520, 260)),
        (0, 0.12, crunch(rng, 0.08, 900, 3000)),
    )


def hit(rng: Rng) -> Signal:
    """A slap on cloth, the weight behind it, and something wet."""
    blow = layer(
        (0, 1, thud(rng, rng.uniform(85, 115), 0.18)),
        (0, 0.9, burst(rng, 0.06, 700, 4200)),
        (0, 0.5, knock(rng, WOOD, rng.uniform(230, 330), 0.08)),
        (0.01, 0.6, crunch(rng, 0.16, 400, 2400)),
        (0.03, 0.25, bubbles(rng, rng.uniform(0, 0.12, 16), 350, 1300)),
    )
    return np.tanh(2 * unit(blow))


def hit_critical(rng: Rng) -> Signal:
    """Bone gives, and the weapon rings."""
    blow = layer(
        (0, 1, hit(rng)),
        (0, 0.9, thud(rng, 58, 0.45)),
        (0.015, 0.8, tumble(rng, WOOD, np.linspace(0, 0.08, 6), 800, 2400)),
        (0.02, 0.5, crunch(rng, 0.3, 700, 5000)),
        (0, 0.25, knock(rng, METAL, hertz_of("G6"), 0.6)),
    )
    return reverb(rng, np.tanh(2 * unit(blow)), 0.6, 0.25)


def block(rng: Rng) -> Signal:
    """Hard on hard, and a scrape as the blow slides off."""
    clash = layer(
        (0, 1, knock(rng, WOOD, 410, 0.16)),
        (0, 0.6, thud(rng, 150, 0.1)),
        (0, 0.7, burst(rng, 0.03, 1200, 6000)),
        (0, 0.4, knock(rng, METAL, 930, 0.35)),
        (0.02, 0.2, whoosh(rng, 0.18, 3600, 2700, 1700)),
    )
    return reverb(rng, np.tanh(1.5 * unit(clash)), 0.35, 0.18)


def roll(rng: Rng) -> Signal:
    """A dive; shoulder, hip and feet."""
    return layer(
        (0, 0.6, whoosh(rng, 0.26, 350, 900, 450)),
        (0.11, 0.9, thud(rng, 92, 0.15)),
        (0.1, 0.5, grains(rng, curve(0.36, 500, 2500, 1200, 0), 600, 3600)),
        (0.24, 0.6, thud(rng, 112, 0.12)),
        (0.26, 0.05, knock(rng, METAL, 2900, 0.1)),
        (0.4, 0.5, thud(rng, 135, 0.08)),
        (0.4, 0.4, crunch(rng, 0.14, 500, 2600)),
    )


def crash(rng: Rng) -> Signal:
    """A wall bursts in, glass and masonry rain down, and the Troll King roars."""
    blast = layer(
        (0, 1, thud(rng, 46, 0.9)),
        (0, 1, burst(rng, 0.35, 150, 5000)),
        (0.01, 0.8, crunch(rng, 0.8, 200, 2600)),
        (0.13, 0.7, thud(rng, 68, 0.5)),
    )
    ruin = layer(
        (0, 1, np.tanh(3 * unit(blast))),
        (0, 0.5, noise(rng, 2.6, 40, 170) * strike(2.6, 0.02)),
        (0.05, 0.6, tumble(rng, STONE, rng.triangular(0, 0.1, 1.7, 70), 140, 1100)),
        (0.06, 0.22, tumble(rng, METAL, rng.triangular(0, 0.1, 1.1, 45), 2600, 7000)),
        (0.3, 0.15, grains(rng, curve(2.3, 900, 400, 120, 0), 700, 5000)),
        (0.6, 0.8, roar(rng, 2.1)),
    )
    return reverb(rng, ruin, 1.1, 0.4)


def death(rng: Rng) -> Signal:
    """One stroke of the largest bell."""
    toll = layer(
        (0, 1, knock(rng, CHURCH_BELL, hertz_of("G2"), 5)),
        (0, 0.4, thud(rng, 52, 0.5)),
        (0, 0.15, knock(rng, METAL, 640, 0.2)),
    )
    return reverb(rng, toll, 2.2, 0.45)

"""Axe, pick and workbench, and the things that Kai carries."""

import numpy as np
from dsp import Rng, Signal, curve, drift, layer, noise, reverb, unit
from materials import (
    METAL,
    STONE,
    WOOD,
    bubble,
    bubbles,
    burst,
    creak,
    crunch,
    grains,
    knock,
    thud,
    tumble,
    whoosh,
)
from voices import utter


def chop(rng: Rng) -> Signal:
    """The trunk booms, fibres split, and chips fly."""
    trunk = rng.uniform(190, 260)
    blow = layer(
        (0, 1, knock(rng, WOOD, trunk, 0.17)),
        (0, 0.7, knock(rng, WOOD, trunk * 2.9, 0.07)),
        (0, 0.6, thud(rng, 105, 0.12)),
        (0, 0.8, burst(rng, 0.03, 1100, 5500)),
        (0.01, 0.45, crunch(rng, 0.13, 900, 4200)),
        (0.12, 0.09, tumble(rng, WOOD, rng.uniform(0, 0.2, 4), 900, 2000)),
    )
    return reverb(rng, np.tanh(1.6 * unit(blow)), 0.6, 0.2)


def tree_fall(rng: Rng) -> Signal:
    """The hinge groans and cracks, the crown rushes down, and the trunk bounces."""
    fall = layer(
        (0, 0.45, creak(rng, 0.9, knock(rng, WOOD, 310, 0.035), 16, 34, 75, 50)),
        (0, 0.4, tumble(rng, WOOD, rng.uniform(0, 0.75, 11), 450, 1700)),
        (0.45, 0.3, whoosh(rng, 1, 900, 2600, 3400, 1500)),
        (1.05, 1, thud(rng, 56, 0.55)),
        (1.05, 0.7, knock(rng, WOOD, 112, 0.35)),
        (1.03, 0.55, tumble(rng, WOOD, rng.triangular(0, 0, 0.6, 24), 300, 1900)),
        (1.03, 0.5, crunch(rng, 0.9, 1200, 5500)),
        (1.33, 0.45, thud(rng, 74, 0.28)),
    )
    return reverb(rng, fall, 0.9, 0.25)


def mine(rng: Rng) -> Signal:
    """Steel rings on stone, and grit runs off."""
    blow = layer(
        (0, 0.55, knock(rng, METAL, rng.uniform(1750, 2500), 0.26)),
        (0, 0.9, knock(rng, STONE, rng.uniform(520, 720), 0.07)),
        (0, 0.9, burst(rng, 0.035, 1400, 7500)),
        (0, 0.6, thud(rng, 135, 0.09)),
        (0.01, 0.4, crunch(rng, 0.16, 900, 5000)),
        (0.1, 0.12, tumble(rng, STONE, rng.uniform(0, 0.25, 6), 1400, 3600)),
    )
    return reverb(rng, np.tanh(1.5 * unit(blow)), 0.45, 0.18)


def rock_break(rng: Rng) -> Signal:
    split = layer(
        (0, 1, burst(rng, 0.07, 600, 6000)),
        (0, 1, thud(rng, 72, 0.3)),
        (0.01, 0.9, crunch(rng, 0.38, 250, 2600)),
        (0.06, 0.75, tumble(rng, STONE, rng.triangular(0, 0.1, 0.8, 26), 260, 1900)),
        (0.22, 0.5, thud(rng, 105, 0.15)),
        (0.2, 0.16, grains(rng, curve(0.8, 700, 250, 60, 0), 1400, 6000)),
    )
    return reverb(rng, split, 0.5, 0.2)


def drink(rng: Rng) -> Signal:
    """A cork, three gulps and a breath."""
    sigh = utter(
        rng, 0.36, "aa@", pitch=(150, 120), effort=(0, 1, 0.5, 0), breath=(0.9, 1)
    )
    parts = [
        (0.0, 0.6, bubble(560, 0.05, 0.6)),
        (0.0, 0.3, burst(rng, 0.015, 900, 4000)),
        (1.02, 0.2, sigh),
    ]
    for start, hertz in ((0.2, 185), (0.46, 205), (0.73, 228)):
        parts.append((start, 0.9, bubble(hertz, 0.14, 1.5)))
        parts.append((start, 0.35, thud(rng, 120, 0.08)))
        parts.append((start, 0.35, bubbles(rng, rng.uniform(0, 0.16, 14), 500, 1900)))
    return layer(*parts)


def chest_open(rng: Rng) -> Signal:
    """The hasp, a dry hinge, and the lid against its stay."""
    lid = layer(
        (0, 0.45, knock(rng, METAL, 1450, 0.09)),
        (0.06, 0.4, knock(rng, METAL, 1080, 0.13)),
        (0.06, 0.5, knock(rng, WOOD, 260, 0.08)),
        (0.13, 0.4, creak(rng, 0.55, knock(rng, WOOD, 760, 0.02), 60, 150, 240, 170)),
        (0.68, 0.8, knock(rng, WOOD, 160, 0.2)),
        (0.68, 0.5, thud(rng, 100, 0.13)),
        (0.7, 0.1, tumble(rng, METAL, rng.uniform(0, 0.14, 5), 1900, 3600)),
    )
    return reverb(rng, lid, 0.3, 0.15)


def page(rng: Rng) -> Signal:
    """A corner is lifted, and the leaf slides over and settles."""
    slide = noise(rng, 0.28, 1400, 7000) * (1 + 0.7 * drift(rng, 0.28, 70))
    return layer(
        (0, 0.5, crunch(rng, 0.07, 2200, 7000)),
        (0.03, 0.45, slide * curve(0.28, 0, 0.5, 1, 0.3, 0)),
        (0.08, 0.3, whoosh(rng, 0.22, 700, 1700, 900)),
        (0.25, 0.55, burst(rng, 0.06, 350, 2800)),
    )


def item_move(rng: Rng) -> Signal:
    return layer(
        (0, 0.5, crunch(rng, 0.07, 800, 3200)),
        (0.035, 0.7, thud(rng, 200, 0.06)),
        (0.035, 0.6, knock(rng, WOOD, 470, 0.05)),
    )


def craft(rng: Rng) -> Signal:
    """Two strokes of a saw, and three of a hammer."""
    parts = []
    for start, hertz in ((0.0, 1500), (0.21, 1150)):
        teeth = creak(rng, 0.19, burst(rng, 0.012, hertz, 5500), 70, 150, 90)
        parts.append((start, 0.4, teeth))
    for start, level, hertz in ((0.48, 0.7, 2100), (0.66, 0.8, 2350), (0.86, 1, 2640)):
        parts.append((start, level, knock(rng, WOOD, hertz / 8, 0.11)))
        parts.append((start, level * 0.4, knock(rng, METAL, hertz, 0.3 * level**2)))
        parts.append((start, level * 0.5, thud(rng, 130, 0.08)))
    return reverb(rng, layer(*parts), 0.35, 0.15)

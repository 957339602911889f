"""Building the farm, and the things that work on it."""

import numpy as np
from dsp import Rng, Signal, curve, drift, layer, noise, reverb, unit
from materials import (
    METAL,
    STONE,
    WOOD,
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


def hammer(rng: Rng) -> Signal:
    """One blow on a nail: it pings, the plank answers, and the head bounces."""
    plank, nail = rng.uniform(270, 400), rng.uniform(2300, 3300)
    blow = layer(
        (0, 1, knock(rng, WOOD, plank, 0.13)),
        (0, 0.45, knock(rng, METAL, nail, 0.12)),
        (0, 0.7, burst(rng, 0.015, 1500, 7000)),
        (0, 0.45, thud(rng, 150, 0.07)),
        (rng.uniform(0.07, 0.1), 0.1, knock(rng, METAL, nail, 0.05)),
    )
    return reverb(rng, np.tanh(1.8 * unit(blow)), 0.45, 0.22)


def set_down(rng: Rng) -> Signal:
    """A frame lands on one edge and then the other, and is tapped home."""
    frame = layer(
        (0, 0.5, knock(rng, WOOD, 220, 0.1)),
        (0, 0.35, crunch(rng, 0.1, 400, 2200)),
        (0.08, 1, thud(rng, 78, 0.24)),
        (0.08, 0.8, knock(rng, WOOD, 147, 0.22)),
        (0.09, 0.45, crunch(rng, 0.26, 350, 2600)),
        (0.28, 0.5, knock(rng, WOOD, 392, 0.08)),
        (0.4, 0.6, knock(rng, WOOD, 587, 0.1)),
    )
    return reverb(rng, frame, 0.35, 0.15)


def demolish(rng: Rng) -> Signal:
    """A bar draws a squealing nail, and the boards are thrown on a heap."""
    work = layer(
        (0, 0.4, knock(rng, METAL, 760, 0.1)),
        (0.03, 0.35, creak(rng, 0.27, knock(rng, METAL, 1350, 0.012), 260, 620, 480)),
        (0.28, 0.8, knock(rng, WOOD, 300, 0.1)),
        (0.28, 0.6, crunch(rng, 0.14, 900, 4500)),
        (0.42, 1, tumble(rng, WOOD, rng.triangular(0, 0.05, 0.55, 11), 170, 640)),
        (0.44, 0.7, thud(rng, 92, 0.2)),
        (0.5, 0.12, grains(rng, curve(0.6, 600, 200, 0), 1000, 4500)),
        (0.85, 0.07, knock(rng, METAL, 3300, 0.14)),
    )
    return reverb(rng, work, 0.45, 0.2)


def gate(rng: Rng) -> Signal:
    """The bar lifts, and iron pins and heavy timber complain to the post."""
    swing = layer(
        (0, 0.6, knock(rng, WOOD, 230, 0.1)),
        (0.02, 0.25, knock(rng, METAL, 820, 0.14)),
        (0.1, 0.7, creak(rng, 0.95, knock(rng, WOOD, 390, 0.035), 22, 60, 105, 70, 30)),
        (0.25, 0.3, creak(rng, 0.7, knock(rng, METAL, 980, 0.015), 210, 390, 450, 280)),
        (1.05, 0.6, knock(rng, WOOD, 130, 0.2)),
        (1.07, 0.12, tumble(rng, METAL, rng.uniform(0, 0.2, 6), 1300, 2700)),
    )
    return reverb(rng, swing, 0.45, 0.18)


def sprinkler(rng: Rng) -> Signal:
    """The pipe coughs, an arm chops the jet as it turns, and drops patter down."""
    pressure = curve(1.8, 0, 1, 1, 1, 0.9, 0.8, 0.4, 0)
    parts = [
        (0.0, 0.35, bubbles(rng, rng.uniform(0, 0.15, 12), 220, 700)),
        (0.0, 0.16, noise(rng, 1.8, 2400, 8000) * pressure),
        (0.25, 0.45, bubbles(rng, rng.triangular(0, 0.8, 1.8, 320), 1100, 4800)),
        (0.25, 0.3, grains(rng, curve(1.8, 0, 500, 600, 300, 0), 700, 3500)),
    ]
    for n in range(10):
        start, level = 0.08 + 0.16 * n, 1 - (n / 11) ** 3
        parts.append((start, 0.7 * level, burst(rng, 0.15, 1800, 7000)))
        parts.append((start, 0.15 * level, knock(rng, METAL, 1650, 0.025)))
    return layer(*parts)


def stow(rng: Rng) -> Signal:
    """Sacking slides over the rim, the box booms, and the grain settles."""
    slide = noise(rng, 0.16, 700, 3600) * (1 + 0.6 * drift(rng, 0.16, 120))
    drop = layer(
        (0, 0.25, slide * curve(0.16, 0, 1, 0.6, 0)),
        (0.12, 1, thud(rng, 104, 0.17)),
        (0.12, 0.7, knock(rng, WOOD, 205, 0.2)),
        (0.13, 0.35, grains(rng, curve(0.3, 2600, 900, 150, 0), 1300, 5000)),
        (0.16, 0.07, knock(rng, METAL, 1450, 0.09)),
    )
    return reverb(rng, drop, 0.18, 0.4)


def fertilise(rng: Rng) -> Signal:
    """A scoop bites the heap and flings it; damp clods land, and the soil drinks."""
    parts = [
        (0.0, 0.6, crunch(rng, 0.16, 400, 2200)),
        (0.0, 0.12, knock(rng, STONE, 1100, 0.05)),
        (0.13, 0.3, whoosh(rng, 0.2, 500, 1300, 700)),
        (0.27, 0.5, grains(rng, curve(0.35, 500, 1200, 250, 0), 300, 1800)),
        (0.42, 0.25, bubbles(rng, rng.uniform(0, 0.35, 20), 350, 1100)),
    ]
    for start in rng.triangular(0.26, 0.3, 0.55, 6):
        clod = thud(rng, rng.uniform(130, 240), 0.06)
        parts.append((start, rng.uniform(0.3, 0.6), clod))
    return layer(*parts)

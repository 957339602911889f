"""Feet on floors and snow. Grass and dirt are in effects.py."""

from dsp import Rng, Signal, curve, layer, reverb
from materials import STONE, WOOD, burst, creak, crunch, grains, knock, thud


def step_stone(rng: Rng) -> Signal:
    toe = rng.uniform(0.05, 0.08)
    step = layer(
        (0, 0.7, thud(rng, rng.uniform(125, 155), 0.05)),
        (0, 0.5, knock(rng, STONE, rng.uniform(620, 860), 0.03)),
        (0, 0.6, burst(rng, 0.025, 900, 4500)),
        (toe, 0.3, burst(rng, 0.03, 700, 3500)),
        (toe, 0.2, crunch(rng, 0.09, 1800, 6000)),
    )
    return reverb(rng, step, 0.25, 0.2)


def step_wood(rng: Rng) -> Signal:
    toe, board = rng.uniform(0.06, 0.09), rng.uniform(165, 230)
    give = creak(rng, 0.13, knock(rng, WOOD, board * 3, 0.015), 60, 130)
    return layer(
        (0, 0.7, thud(rng, rng.uniform(85, 105), 0.09)),
        (0, 1, knock(rng, WOOD, board, 0.13)),
        (0, 0.25, burst(rng, 0.02, 700, 3000)),
        (toe, 0.4, knock(rng, WOOD, board * 1.4, 0.07)),
        (toe, rng.uniform(0.03, 0.12), give),
    )


def step_snow(rng: Rng) -> Signal:
    """The crust breaks, and the powder grinds as it packs."""
    packing = grains(rng, curve(0.2, 80, 420, 300, 0), 600, 1900)
    return layer(
        (0, 0.45, thud(rng, rng.uniform(75, 95), 0.11)),
        (0, 0.5, crunch(rng, 0.14, 1500, 5500)),
        (0.03, 0.6, packing),
        (rng.uniform(0.08, 0.11), 0.4, crunch(rng, 0.17, 700, 2800)),
    )

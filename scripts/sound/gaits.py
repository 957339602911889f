"""Loops of the transports that have legs, wings or neither."""

from collections.abc import Callable

from dsp import Rng, Signal, curve, drift, layer, noise, wrap
from materials import (
    METAL,
    WOOD,
    burst,
    creak,
    crunch,
    grains,
    knock,
    thud,
    tumble,
    whoosh,
)
from textures import beats, sough, throb
from voices import utter

SECONDS = 3.2


def _gait(
    rng: Rng, strides: int, feet: tuple[float, ...], foot: Callable[[Rng], Signal]
) -> Signal:
    """Each of `feet` lands at its share of the stride, and the last lands hardest."""
    parts = []
    for start in beats(rng, SECONDS, strides, 0.025):
        for n, share in enumerate(feet, 1):
            force = rng.uniform(0.8, 1) * (0.6 + 0.4 * n / len(feet))
            parts.append((0.06 + start + share * SECONDS / strides, force, foot(rng)))
    return wrap(layer(*parts), SECONDS)


def _hoof(rng: Rng) -> Signal:
    return layer(
        (0, 0.9, thud(rng, rng.uniform(95, 125), 0.09)),
        (0, 0.6, knock(rng, WOOD, rng.uniform(480, 720), 0.05)),
        (0.005, 0.3, crunch(rng, 0.1, 600, 3000)),
    )


def _harness(rng: Rng) -> Signal:
    return tumble(rng, METAL, rng.uniform(0, 0.12, 4), 2400, 4200)


def gallop(rng: Rng) -> Signal:
    """Three beats and a breath in the air."""
    breath = noise(rng, SECONDS, 450, 1600) * throb(SECONDS, 7) ** 3
    hooves = _gait(rng, 7, (0, 0.2, 0.42), _hoof)
    return hooves + 0.06 * _gait(rng, 7, (0.55,), _harness) + 0.06 * breath


def _heavy_hoof(rng: Rng) -> Signal:
    return layer(
        (0, 1, thud(rng, rng.uniform(62, 78), 0.22)),
        (0, 0.5, knock(rng, WOOD, rng.uniform(240, 330), 0.08)),
        (0.02, 0.3, crunch(rng, 0.22, 350, 1900)),
    )


def _leather(rng: Rng) -> Signal:
    return creak(rng, 0.4, knock(rng, WOOD, rng.uniform(480, 560), 0.015), 35, 80, 50)


def plod(rng: Rng) -> Signal:
    hooves = _gait(rng, 2, (0, 0.21, 0.5, 0.71), _heavy_hoof)
    return (
        hooves
        + 0.12 * _gait(rng, 2, (0.3,), _leather)
        + 0.05 * _gait(rng, 2, (0.75,), _harness)
    )


def _paw(rng: Rng) -> Signal:
    return layer(
        (0, 1, thud(rng, rng.uniform(105, 140), 0.07)),
        (0, 0.35, crunch(rng, 0.11, 900, 3500)),
        (0.025, 0.12, burst(rng, 0.008, 2500, 6000)),
    )


def paws(rng: Rng) -> Signal:
    """Soft pads in pairs, a scratch of claws, and panting."""
    pant = (
        sough(rng, SECONDS, 900 + 450 * throb(SECONDS, 6), 400)
        * throb(SECONDS, 12) ** 2
    )
    return _gait(rng, 6, (0, 0.13, 0.45, 0.6), _paw) + 0.13 * pant


def _pole(rng: Rng) -> Signal:
    return layer(
        (0, 1, knock(rng, WOOD, rng.uniform(290, 360), 0.15)),
        (0, 0.5, thud(rng, 130, 0.06)),
        (0, 0.25, crunch(rng, 0.08, 800, 3200)),
        (0.2, 0.1, whoosh(rng, 0.3, 400, 900, 500)),
    )


def stilts(rng: Rng) -> Signal:
    return _gait(rng, 3, (0, 0.52), _pole) + 0.14 * _gait(rng, 3, (0.1,), _leather)


def _dragged_foot(rng: Rng) -> Signal:
    drag = noise(rng, 0.25, 500, 2400) * curve(0.25, 0, 1, 0.6, 0)
    return layer(
        (0, 1, thud(rng, rng.uniform(80, 115), 0.11)),
        (0, 0.4, crunch(rng, 0.13, 400, 2200)),
        (0.1, 0.13, drag),
    )


def bearers(rng: Rng) -> Signal:
    """Four of the dead, nearly in step, under poles that bend."""
    feet = _gait(rng, 3, (0, 0.05, 0.13, 0.5, 0.57, 0.62), _dragged_foot)
    parts = [(0.0, 1.0, feet)]
    for at in beats(rng, SECONDS, 3, 0.1):
        parts.append(
            (at + 0.25, 0.22, creak(rng, 0.5, knock(rng, WOOD, 310, 0.03), 22, 65, 30))
        )
    for at, hertz in ((0.7, 82), (2.3, 70)):
        grunt = utter(
            rng, 0.35, "m@m", pitch=(hertz, hertz * 0.85), effort=(0, 1, 0.5, 0)
        )
        parts.append((at, 0.1, grunt))
    return wrap(layer(*parts), SECONDS)


def _wingbeat(rng: Rng) -> Signal:
    push = noise(rng, 0.45, 70, 380) * curve(0.45, 0, 0.5, 1, 0.3, 0.1, 0)
    return layer(
        (0, 1, push),
        (0, 0.45, whoosh(rng, 0.42, 350, 950, 420)),
        (0.16, 0.35, thud(rng, 74, 0.16)),
        (0.42, 0.1, whoosh(rng, 0.32, 1200, 2400, 1700)),
    )


def wings(rng: Rng) -> Signal:
    return _gait(rng, 4, (0,), _wingbeat) + 0.06 * noise(rng, SECONDS, 300, 1800)


def slither(rng: Rng) -> Signal:
    """Scales rasp over the ground with each bend, and once the tongue hisses."""
    bend = 0.25 + 0.75 * throb(SECONDS, 4) * (1 + 0.2 * drift(rng, SECONDS, 2))
    body = layer(
        (0, 0.5, sough(rng, SECONDS, 900 + 1100 * bend, 900) * bend),
        (0, 0.4, grains(rng, 1600 * bend**3, 1400, 5000)),
        (0, 0.3, noise(rng, SECONDS, 90, 340) * bend),
        (1.3, 0.1, noise(rng, 0.6, 5000, 9000) * curve(0.6, 0, 1, 0.7, 0)),
    )
    return wrap(body, SECONDS)

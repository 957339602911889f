"""Guards, great weights and the fall of a boss."""

import numpy as np
from dsp import (
    Rng,
    Signal,
    band,
    curve,
    drift,
    layer,
    noise,
    phase,
    reverb,
    strike,
    unit,
)
from materials import (
    BELL,
    CHURCH_BELL,
    METAL,
    STONE,
    WOOD,
    bubbles,
    burst,
    chirp,
    creak,
    crunch,
    grains,
    knock,
    thud,
    tumble,
    whoosh,
)
from notation import hertz_of


def impact(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A great weight meets the ground, overdriven so that small speakers show it."""
    blow = layer(
        (0, 1, thud(rng, hertz, seconds)),
        (0, 0.6, thud(rng, hertz * 2.3, seconds / 3)),
        (0, 0.6, burst(rng, 0.07, 300, 3500)),
        (0.01, 0.5, crunch(rng, seconds * 0.8, 220, 1800)),
    )
    return np.tanh(2.6 * unit(blow))


def shards(rng: Rng, seconds: float, count: int, low: float, high: float) -> Signal:
    """Splinters of glass or ice ring for longer than their size suggests."""
    parts = []
    for start in rng.triangular(0, 0, seconds, count):
        hertz = low * (high / low) ** rng.random()
        level = rng.uniform(0.2, 1) * (1 - start / seconds) ** 1.5
        parts.append((start, level, knock(rng, METAL, hertz, rng.uniform(0.04, 0.2))))
    return unit(layer(*parts))


def parry(rng: Rng) -> Signal:
    """Edge meets edge, and the blade rings a clean fifth."""
    ring = layer(
        (0, 0.9, burst(rng, 0.025, 2000, 9000)),
        (0, 0.5, thud(rng, 210, 0.06)),
        (0, 0.6, knock(rng, METAL, 2640, 0.25)),
        (0, 0.8, knock(rng, BELL, hertz_of("G6"), 1.1)),
        (0.02, 0.6, knock(rng, BELL, hertz_of("D7"), 1)),
        (0.01, 0.2, whoosh(rng, 0.2, 3500, 6000, 8000)),
    )
    return reverb(rng, ring, 0.7, 0.3)


def glance(rng: Rng) -> Signal:
    """A dead clank, and the blade skids away downwards: nothing was gained."""
    return layer(
        (0, 1, knock(rng, METAL, 560, 0.11)),
        (0, 0.7, knock(rng, WOOD, 270, 0.08)),
        (0, 0.6, burst(rng, 0.02, 1000, 5000)),
        (0.02, 0.3, creak(rng, 0.12, knock(rng, METAL, 2100, 0.012), 420, 190)),
        (0.03, 0.1, chirp(0.2, 3100, 2300, 1700)),
    )


def slam(rng: Rng) -> Signal:
    blow = layer(
        (0, 1, impact(rng, 58, 0.5)),
        (0, 0.5, knock(rng, STONE, 240, 0.12)),
        (0.1, 0.2, tumble(rng, STONE, rng.triangular(0, 0.1, 0.5, 14), 500, 1900)),
    )
    return reverb(rng, blow, 0.5, 0.22)


def quake(rng: Rng) -> Signal:
    """The ground jumps, shudders and splits."""
    shudder = 1 + 0.7 * np.sin(phase(curve(1.7, 15, 11, 7)))
    rumble = noise(rng, 1.7, 40, 240) * shudder * curve(1.7, 0.6, 1, 0.7, 0.3, 0)
    ground = layer(
        (0, 0.8, impact(rng, 44, 0.7)),
        (0, 0.7, np.tanh(2 * unit(rumble))),
        (0.15, 0.35, creak(rng, 0.9, knock(rng, STONE, 310, 0.03), 45, 22, 9)),
        (0.42, 0.35, impact(rng, 52, 0.4)),
        (0.2, 0.25, tumble(rng, STONE, rng.triangular(0, 0.3, 1.4, 34), 250, 1400)),
    )
    return reverb(rng, ground, 0.7, 0.25)


def whoosh_heavy(rng: Rng) -> Signal:
    """A tree trunk is swung, and the air flutters behind it."""
    flutter = 1 + 0.4 * np.sin(phase(curve(0.55, 18, 38, 16)))
    return layer(
        (0, 1, whoosh(rng, 0.55, 160, 330, 620, 260, 140) * flutter),
        (0, 0.8, noise(rng, 0.6, 60, 220) * curve(0.6, 0, 0.4, 1, 0.4, 0.1, 0)),
        (0.08, 0.2, whoosh(rng, 0.34, 700, 1500, 600)),
    )


def gunshot(rng: Rng) -> Signal:
    """An old hunting rifle, and the hillside's answer."""
    report = layer(
        (0, 1, burst(rng, 0.03, 900, 10_000)),
        (0, 0.9, burst(rng, 0.16, 220, 3200)),
        (0, 0.7, thud(rng, 105, 0.14)),
    )
    crack = np.tanh(5 * unit(report))
    echo = band(np.pad(crack, 400), 150, 1300)
    return reverb(rng, layer((0, 1, crack), (0.23, 0.14, echo)), 0.7, 0.3)


def glass_smash(rng: Rng) -> Signal:
    """A full bottle."""
    smash = layer(
        (0, 0.6, knock(rng, STONE, 880, 0.05)),
        (0, 0.9, burst(rng, 0.1, 2200, 10_000)),
        (0.005, 0.6, crunch(rng, 0.22, 2500, 9000)),
        (0.01, 1, shards(rng, 0.6, 42, 2200, 6800)),
        (0.03, 0.25, bubbles(rng, rng.uniform(0, 0.2, 24), 500, 1800)),
    )
    return reverb(rng, smash, 0.3, 0.15)


def shatter(rng: Rng) -> Signal:
    """A guard cracks and gives way, and the power that held it drains off."""
    drain = phase(curve(0.9, 1300, 420, 170, 80))
    ruin = layer(
        (0, 0.7, creak(rng, 0.09, knock(rng, STONE, 1900, 0.02), 50, 160)),
        (0.08, 0.7, impact(rng, 70, 0.45)),
        (0.08, 0.9, burst(rng, 0.25, 1400, 9000)),
        (0.08, 0.45, knock(rng, METAL, hertz_of("D5"), 1.2)),
        (0.08, 0.35, knock(rng, METAL, hertz_of("G#5"), 1)),
        (0.09, 1, shards(rng, 1.3, 90, 900, 6000)),
        (0.1, 0.3, np.sin(drain + 1.5 * np.sin(drain / 2)) * strike(0.9, 0.02)),
    )
    return reverb(rng, ruin, 1.1, 0.4)


def boss_falls(rng: Rng) -> Signal:
    """The last blow, a long lean, the ground at 1.2 s, and a bell over the dust."""
    fall = layer(
        (0, 0.65, impact(rng, 72, 0.4)),
        (0, 0.25, knock(rng, METAL, hertz_of("D5"), 1)),
        (0.2, 0.3, creak(rng, 0.95, knock(rng, WOOD, 170, 0.05), 14, 30, 70)),
        (0.62, 0.35, impact(rng, 64, 0.25)),
        (0.75, 0.4, whoosh(rng, 0.8, 700, 420, 240, 130)),
        (1.2, 1, impact(rng, 42, 1)),
        (1.2, 0.5, noise(rng, 1.8, 40, 190) * strike(1.8, 0.02)),
        (1.25, 0.35, tumble(rng, STONE, rng.triangular(0, 0.1, 1.2, 44), 170, 1300)),
        (1.43, 0.45, impact(rng, 56, 0.4)),
        (1.5, 0.55, knock(rng, CHURCH_BELL, hertz_of("G3"), 2.6)),
    )
    ending = curve(3, *[1] * 6, 0)
    return reverb(rng, fall, 1.3, 0.35)[: len(ending)] * ending


def heave(rng: Rng) -> Signal:
    """A boulder grinds out of its bed, sheds soil, and lands at 0.9 s."""
    grind = noise(rng, 0.5, 110, 900) * (1 + 0.7 * drift(rng, 0.5, 45))
    lift = layer(
        (0, 0.35, unit(grind) * curve(0.5, 0, 0.8, 1, 0.7, 0)),
        (0, 0.4, creak(rng, 0.48, knock(rng, STONE, 260, 0.025), 24, 48, 75)),
        (0.4, 0.3, crunch(rng, 0.16, 300, 1600)),
        (0.42, 0.12, grains(rng, curve(0.4, 900, 350, 0), 900, 4000)),
        (0.7, 0.2, whoosh(rng, 0.36, 240, 480, 200)),
        (0.9, 1, impact(rng, 62, 0.4)),
        (0.9, 0.5, knock(rng, STONE, 190, 0.14)),
        (1.08, 0.3, thud(rng, 90, 0.14)),
        (1, 0.15, tumble(rng, STONE, rng.uniform(0, 0.35, 8), 600, 1800)),
    )
    return reverb(rng, lift, 0.4, 0.15)

"""Feet, tools, things and the interface. Pitched ones are in G, like the waltz."""

import numpy as np
from dsp import (
    Rng,
    Signal,
    curve,
    drift,
    layer,
    noise,
    phase,
    resonate,
    reverb,
    unit,
)
from materials import (
    BAR,
    BELL,
    METAL,
    WOOD,
    blackbird,
    bubble,
    bubbles,
    burst,
    crunch,
    grains,
    knock,
    thud,
    whoosh,
    zither,
)
from notation import hertz_of


def step_grass(rng: Rng) -> Signal:
    toe = rng.uniform(0.05, 0.08)
    return layer(
        (0, 0.55, thud(rng, rng.uniform(80, 100), 0.09)),
        (0, 0.6, crunch(rng, 0.15, 1200, 4500)),
        (toe, 0.4, crunch(rng, 0.17, 1800, 5500)),
        (0.01, 0.2, whoosh(rng, 0.2, 2000, 3000, 2200)),
    )


def step_dirt(rng: Rng) -> Signal:
    toe = rng.uniform(0.05, 0.08)
    return layer(
        (0, 0.9, thud(rng, rng.uniform(95, 120), 0.09)),
        (0, 0.7, crunch(rng, 0.11, 350, 1800)),
        (toe, 0.3, thud(rng, 150, 0.06)),
        (toe, 0.4, crunch(rng, 0.13, 700, 2800)),
    )


def swing(rng: Rng) -> Signal:
    return layer(
        (0, 1, whoosh(rng, 0.3, 350, 1150, 700, 380)),
        (0.03, 0.25, whoosh(rng, 0.22, 1400, 2800, 1300)),
    )


def hoe(rng: Rng) -> Signal:
    """The blade bites, the handle knocks, and the clods fall back."""
    return layer(
        (0, 0.9, thud(rng, rng.uniform(85, 110), 0.17)),
        (0, 0.13, knock(rng, METAL, rng.uniform(1300, 1700), 0.09)),
        (0, 0.35, knock(rng, WOOD, rng.uniform(280, 340), 0.07)),
        (0.005, 1, crunch(rng, 0.24, 400, 3000)),
        (0.12, 0.3, grains(rng, curve(0.3, 100, 220, 40, 0), 300, 2200)),
        (rng.uniform(0.18, 0.25), 0.18, thud(rng, 170, 0.06)),
    )


def sow(rng: Rng) -> Signal:
    """A hand leaves the bag, and seed patters down."""
    return layer(
        (0, 0.5, crunch(rng, 0.12, 1500, 5000)),
        (0.02, 0.2, whoosh(rng, 0.18, 900, 1900, 1200)),
        (0.11, 1, grains(rng, curve(0.32, 150, 600, 160, 0), 1100, 4500)),
        (0.13, 0.3, grains(rng, curve(0.3, 90, 260, 50, 0), 400, 1100)),
    )


def water(rng: Rng) -> Signal:
    """The can glugs and its rose showers the soil."""
    shower = noise(rng, 0.8, 1800, 6000) * curve(0.8, 0, 1, 0.9, 0.7, 0.2, 0)
    return layer(
        (0, 0.4, bubble(290, 0.12)),
        (0.15, 0.3, bubble(340, 0.1)),
        (0.02, 0.25, shower),
        (0.04, 1, bubbles(rng, rng.triangular(0, 0.2, 0.75, 260), 800, 5000)),
    )


def scythe(rng: Rng) -> Signal:
    """Stalks part, and the blade sings."""
    return layer(
        (0, 0.45, whoosh(rng, 0.17, 1200, 3600, 2600)),
        (0.03, 1, crunch(rng, 0.2, 1400, 6000)),
        (0.04, 0.35, crunch(rng, 0.1, 300, 1100)),
        (0.05, 0.13, knock(rng, METAL, 2350, 0.5)),
        (0.17, 0.2, grains(rng, curve(0.25, 400, 150, 0), 1500, 5000)),
    )


def harvest_pop(rng: Rng) -> Signal:
    """Roots tear, the crop comes out like a cork, and two notes cheer."""
    pop = layer(
        (0, 0.25, crunch(rng, 0.07, 500, 2500)),
        (0.035, 1, bubble(330, 0.13, 3.2)),
        (0.035, 0.3, burst(rng, 0.015, 900, 4000)),
        (0.035, 0.5, thud(rng, 140, 0.1)),
        (0.09, 0.3, knock(rng, BAR, hertz_of("D5"), 0.25)),
        (0.16, 0.36, knock(rng, BAR, hertz_of("G5"), 0.45)),
    )
    return reverb(rng, pop, 0.4, 0.15)


def sparkle_ting(rng: Rng) -> Signal:
    chime = layer(
        (0, 1, knock(rng, BELL, hertz_of("G6"), 0.8)),
        (0.05, 0.45, knock(rng, BELL, hertz_of("D7"), 0.6)),
        (0.11, 0.2, knock(rng, BELL, hertz_of("G7"), 0.5)),
        (0.02, 0.07, grains(rng, curve(0.4, 300, 80, 0), 6000, 11_000)),
    )
    return reverb(rng, chime, 0.8, 0.35)


def pickup(rng: Rng) -> Signal:
    """Something drops into canvas, and the buckle stirs."""
    return layer(
        (0, 0.45, crunch(rng, 0.1, 900, 3500)),
        (0.025, 0.8, thud(rng, 175, 0.11)),
        (0.025, 0.55, bubble(520, 0.08, 1)),
        (0.07, 0.07, knock(rng, METAL, 2900, 0.09)),
    )


def coins(rng: Rng) -> Signal:
    parts = [(0.0, 0.35, thud(rng, 190, 0.07))]
    for n, start in enumerate((0, 0.06, 0.105, 0.18, 0.225, 0.255, 0.32)):
        coin = knock(rng, METAL, rng.uniform(2300, 4100), rng.uniform(0.15, 0.4))
        parts.append((start, 0.84**n, coin))
    return reverb(rng, layer(*parts), 0.3, 0.15)


def cart_load(rng: Rng) -> Signal:
    """A sack lands on planks, and the axle creaks."""
    slips = np.diff(phase(curve(0.26, 55, 100, 75)) // (2 * np.pi), prepend=0)
    creak = np.convolve(slips * curve(0.26, 0, 1, 0), knock(rng, WOOD, 620, 0.02))
    return layer(
        (0, 0.9, thud(rng, 90, 0.2)),
        (0, 0.9, knock(rng, WOOD, 175, 0.2)),
        (0, 0.35, crunch(rng, 0.2, 600, 3000)),
        (0.1, 0.45, knock(rng, WOOD, 245, 0.12)),
        (0.12, 0.06, knock(rng, METAL, 1250, 0.15)),
        (0.17, 0.22, unit(creak)),
    )


def eat(rng: Rng) -> Signal:
    """A bite of crust, two chews behind closed lips, and a swallow."""
    parts = [(0.72, 0.3, bubble(190, 0.13, 1.4))]
    for start, level, high in ((0, 1, 5000), (0.25, 0.65, 2300), (0.47, 0.45, 1400)):
        parts.append((start, level, crunch(rng, 0.18, high / 6, high)))
        parts.append((start, level * 0.35, thud(rng, 140, 0.08)))
    return layer(*parts)


def bake(rng: Rng) -> Signal:
    """Dough slaps on hot stone and sizzles."""
    heat = curve(1.2, 0, 1, 0.7, 0.5, 0.3, 0.1, 0)
    return layer(
        (0, 0.9, thud(rng, 135, 0.13)),
        (0, 0.55, burst(rng, 0.06, 500, 2500)),
        (0.01, 0.14, noise(rng, 1.2, 3000, 8000) * heat),
        (0.01, 0.5, grains(rng, 450 * heat**2, 1800, 7000)),
    )


def refuse(rng: Rng) -> Signal:
    return layer(
        (0, 1, knock(rng, WOOD, 196, 0.11)),
        (0, 0.5, thud(rng, 120, 0.09)),
        (0.1, 0.75, knock(rng, WOOD, 165, 0.15)),
    )


def ui_move(rng: Rng) -> Signal:
    return layer(
        (0, 1, knock(rng, WOOD, hertz_of("G5"), 0.06)),
        (0, 0.2, crunch(rng, 0.04, 1500, 4500)),
    )


def _two_plucks(rng: Rng, first: str, second: str, brightness: float) -> Signal:
    plucks = layer(
        (0, 0.4, knock(rng, WOOD, hertz_of(first), 0.06)),
        (0, 0.7, zither(rng, first, 0.25, brightness)),
        (0.065, 1, zither(rng, second, 0.45, brightness)),
    )
    return reverb(rng, plucks, 0.3, 0.15)


def ui_confirm(rng: Rng) -> Signal:
    return _two_plucks(rng, "D5", "G5", 0.7)


def ui_back(rng: Rng) -> Signal:
    return _two_plucks(rng, "G4", "D4", 0.4)


def order(rng: Rng) -> Signal:
    """A heartbeat, a breath, and rubbed glass a tritone apart."""
    swell = curve(0.65, 0, 1, 0.7, 0.3, 0.1, 0)
    bend = curve(0.65, 0.9, 1.02, 1, 0.97)
    throb = 1 + 0.5 * np.sin(phase(curve(0.65, 17, 7)))
    parts = [
        (0.0, 0.9, thud(rng, 70, 0.3)),
        (0.0, 0.4, whoosh(rng, 0.45, 600, 2400, 900)),
    ]
    for note, level in (("G3", 0.3), ("G4", 0.25), ("C#5", 0.2), ("G#5", 0.08)):
        for detune in (0.994, 1.006):
            glass = np.sin(phase(hertz_of(note) * detune * bend))
            parts.append((0, level, glass * swell * throb))
    return reverb(rng, layer(*parts), 0.9, 0.6)


def objective(rng: Rng) -> Signal:
    run = ["G4", "B4", "D5", "E5", "F#5"]
    chord = ["G3", "D4", "B4", "G5"]
    flourish = layer(
        *[(0.07 * n, 0.6, zither(rng, note, 0.7)) for n, note in enumerate(run)],
        *[(0.38 + n / 70, 0.7, zither(rng, note, 1.9)) for n, note in enumerate(chord)],
    )
    return reverb(rng, flourish, 1, 0.3)


def sleep(rng: Rng) -> Signal:
    """A music box runs down."""
    tune = (("D6", 0.0), ("B5", 0.36), ("C6", 0.74), ("A5", 1.15), ("G5", 1.7))
    bass = (("G4", 0.0), ("Eb4", 0.74), ("G3", 1.68), ("D4", 1.73), ("B4", 1.78))
    phrase = layer(
        *[(at, 1 - at / 5, knock(rng, BELL, hertz_of(n), 1.6)) for n, at in tune],
        *[(at, 0.6, zither(rng, note, 2, 0.3)) for note, at in bass],
    )
    return reverb(rng, phrase, 1.5, 0.45)


def dawn(rng: Rng) -> Signal:
    tune = (("G3", 0.0), ("D4", 0.26), ("G4", 0.5), ("A4", 0.72), ("B4", 0.93))
    chord = (("G3", 1.24), ("B4", 1.27), ("D5", 1.3), ("G5", 1.34))
    phrase = layer(
        *[(at, 0.6 + at / 6, zither(rng, note, 2, 0.7)) for note, at in tune + chord],
        (1.34, 0.15, knock(rng, BELL, hertz_of("G6"), 1.6)),
        (1.7, 0.22, blackbird(rng, 4)),
    )
    return reverb(rng, phrase, 1.3, 0.4)


def save(rng: Rng) -> Signal:
    """A nib signs in four strokes and a full stop."""
    parts = [(0.72, 0.35, knock(rng, WOOD, 420, 0.05))]
    for start, seconds in ((0, 0.11), (0.13, 0.08), (0.23, 0.1), (0.38, 0.27)):
        fibres = noise(rng, seconds, 1500, 7000) * (1 + 0.8 * drift(rng, seconds, 250))
        nib = resonate(fibres, curve(seconds, *rng.uniform(2400, 4600, 3)), 1300)
        parts.append((start, 1, unit(nib * curve(seconds, 0, 1, 0.6, 0))))
        parts.append((start, 0.12, burst(rng, 0.03, 300, 1200)))
    return layer(*parts)


def splash(rng: Rng) -> Signal:
    return layer(
        (0, 0.7, burst(rng, 0.1, 500, 5000)),
        (0.03, 0.7, bubble(210, 0.2, 1.3)),
        (0.03, 0.5, burst(rng, 0.55, 900, 6000)),
        (0.04, 0.7, bubbles(rng, rng.triangular(0, 0.05, 0.6, 110), 450, 3500)),
        (0.35, 0.2, bubbles(rng, rng.uniform(0, 0.5, 12), 1000, 2600)),
    )

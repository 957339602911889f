"""The elements, and the tricks of those who cast them."""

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
from duels import shards
from materials import (
    BELL,
    STONE,
    WOOD,
    bubble,
    bubbles,
    burst,
    chirp,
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
from voices import utter


def flame(rng: Rng, seconds: float, *swell: float) -> Signal:
    """A ragged roar, with sparks in it."""
    size = curve(seconds, *swell)
    body = noise(rng, seconds, 90, 1300) * (1 + 0.6 * drift(rng, seconds, 38))
    gas = noise(rng, seconds, 1500, 6000) * size
    sparks = grains(rng, 70 * size, 1500, 7000)
    return unit(layer((0, 1, unit((body + 0.25 * gas) * size)), (0, 0.45, sparks)))


def arc(rng: Rng, seconds: float, *hertz: float) -> Signal:
    """A spark jumps so many times a second, and never quite steadily."""
    turn = phase(curve(seconds, *hertz) * (1 + 0.2 * drift(rng, seconds, 60)))
    sparks = np.exp(-(turn % (2 * np.pi)))
    sizzle = sparks * (1 + 2.5 * noise(rng, seconds, 2000, 9000))
    stutter = np.clip(0.8 + 1.2 * drift(rng, seconds, 55), 0.1, 1)
    return unit(band(sizzle * stutter, 420, 9000))


def fire_cast(rng: Rng) -> Signal:
    fire = layer(
        (0, 0.5, whoosh(rng, 0.3, 300, 1100, 2200, 800)),
        (0.06, 0.5, thud(rng, 78, 0.25)),
        (0.03, 1, flame(rng, 0.85, 0, 1, 0.8, 0.5, 0.25, 0.1, 0)),
    )
    return reverb(rng, np.tanh(1.5 * unit(fire)), 0.4, 0.15)


def ice_cast(rng: Rng) -> Signal:
    """Frost races over a lake, which sings as it cracks."""
    frost = layer(
        (0, 0.5, creak(rng, 0.24, knock(rng, STONE, 3100, 0.012), 35, 90, 240)),
        (0, 0.3, whoosh(rng, 0.45, 2500, 5000, 7500)),
        (0.17, 0.4, np.sin(phase(curve(0.3, 4200, 1500, 800, 550))) * strike(0.3)),
        (0.17, 0.5, knock(rng, BELL, hertz_of("F#7"), 0.6)),
        (0.2, 0.4, knock(rng, BELL, hertz_of("C7"), 0.6)),
        (0.18, 0.6, shards(rng, 0.5, 20, 3200, 7500)),
    )
    return reverb(rng, frost, 0.7, 0.35)


def zap(rng: Rng) -> Signal:
    bolt = layer(
        (0, 0.8, burst(rng, 0.03, 1500, 10_000)),
        (0, 1, arc(rng, 0.38, 170, 110, 80) * curve(0.38, 1, 0.9, 0.5, 0.6, 0)),
        (0, 0.25, np.sin(phase(curve(0.12, 4500, 900, 250))) * strike(0.12)),
        (0, 0.15, thud(rng, 120, 0.12)),
    )
    return reverb(rng, np.tanh(3 * unit(bolt)), 0.35, 0.18)


def holy_chime(rng: Rng) -> Signal:
    """Altar bells in G, shaken twice, over a treble's "ah"."""
    parts = []
    for shake, level in ((0, 1), (0.13, 0.55)):
        for n, note in enumerate(("G5", "D6", "B6", "G6")):
            bell = knock(rng, BELL, hertz_of(note), 1.2)
            parts.append((shake + 0.018 * n, level, bell))
    for note in ("G4", "D5"):
        pitch, effort = (hertz_of(note),) * 2, (0, 1, 0.7, 0.3, 0)
        ah = utter(rng, 0.9, "aa", pitch=pitch, effort=effort, rasp=0, size=0.82)
        parts.append((0.02, 0.5, ah))
    return reverb(rng, layer(*parts), 1.1, 0.45)


def poison_hiss(rng: Rng) -> Signal:
    """A blister pops, and what was in it eats into the ground."""
    gas = noise(rng, 1, 2800, 8000) * (1 + 0.3 * drift(rng, 1, 22))
    return layer(
        (0, 0.6, bubble(240, 0.08, 1.4)),
        (0.02, 0.7, gas * curve(1, 0, 1, 0.8, 0.55, 0.3, 0.12, 0)),
        (0.05, 0.3, grains(rng, curve(0.9, 900, 500, 0), 2500, 8000)),
        (0.06, 0.5, bubbles(rng, rng.triangular(0, 0.2, 0.9, 46), 350, 1500)),
    )


def root_burst(rng: Rng) -> Signal:
    """Soil bulges, green wood tears out through it, and clods come down."""
    roots = layer(
        (0, 0.4, crunch(rng, 0.14, 150, 900)),
        (0.07, 1, thud(rng, 76, 0.28)),
        (0.07, 0.9, tumble(rng, WOOD, np.linspace(0, 0.14, 8), 320, 1400)),
        (0.07, 0.7, crunch(rng, 0.35, 400, 3500)),
        (0.08, 0.35, whoosh(rng, 0.2, 600, 2400, 1500)),
        (0.14, 0.55, creak(rng, 0.42, knock(rng, WOOD, 390, 0.025), 130, 60, 22)),
        (0.35, 0.2, grains(rng, curve(0.45, 500, 200, 0), 500, 2800)),
    )
    return np.tanh(1.8 * unit(roots))


def blink(rng: Rng) -> Signal:
    """Air is sucked into the place where somebody stood."""
    gone = layer(
        (0, 0.6, knock(rng, BELL, hertz_of("C#6"), 0.2)[::-1]),
        (0, 0.6, burst(rng, 0.2, 900, 6000)[::-1]),
        (0.04, 0.3, chirp(0.17, 400, 900, 3200)),
        (0.2, 1, bubble(330, 0.07, 1.8)),
        (0.24, 0.15, chirp(0.12, 3400, 2000, 1400)),
        (0.22, 0.2, burst(rng, 0.22, 500, 2500)),
    )
    return reverb(rng, gone, 0.45, 0.3)


def summon(rng: Rng) -> Signal:
    """Low voices slide up into a tritone, and the earth opens at 0.8 s."""
    parts = [
        (0.0, 0.4, thud(rng, 66, 0.4)),
        (0.1, 0.35, burst(rng, 0.7, 400, 3500)[::-1]),
        (0.8, 0.9, thud(rng, 54, 0.55)),
        (0.8, 0.45, crunch(rng, 0.5, 250, 2000)),
    ]
    for note in ("D2", "D3", "G#3"):
        pitch = [hertz_of(note) * bend for bend in (0.8, 0.92, 1, 1, 0.97)]
        effort = (0, 0.6, 0.8, 1, 0.5, 0)
        chant = utter(rng, 1.25, "muoaom", pitch=pitch, effort=effort, size=1.25)
        parts.append((0, 0.4, chant))
    return reverb(rng, layer(*parts), 1.1, 0.5)


def mend(rng: Rng) -> Signal:
    """Flesh knits, to whole tones that rise but bring no comfort."""
    parts = [
        (0.0, 0.4, bubbles(rng, rng.uniform(0, 0.5, 30), 300, 1100)),
        (0.0, 0.2, crunch(rng, 0.5, 700, 3000)[::-1]),
    ]
    for n, note in enumerate(("F4", "A4", "B4", "D#5")):
        rim = glass(note, 0.6, 0, 1, 0.6, 0.25, 0)
        quiver = 1 + 0.35 * np.sin(phase(curve(0.6, 9, 14)))
        parts.append((0.11 * n, 0.45, rim * quiver))
    return reverb(rng, layer(*parts), 0.7, 0.35)

"""The cries by which the kinds of the horde are told apart."""

import numpy as np
from beasts import rattle
from dsp import Rng, Signal, band, drift, layer, reverb, unit
from materials import WOOD, bubble, bubbles, creak, knock
from voices import utter


def scream(rng: Rng) -> Signal:
    """The screamer drags in air, and wails on two clashing pitches at once."""
    gasp = utter(
        rng, 0.3, "o@e", pitch=(260, 380), effort=(0, 0.5, 1, 0), breath=(0.95, 0.8)
    )
    parts = [(0.0, 0.25, gasp)]
    for hertz, level in ((640, 1), (905, 0.55)):
        wail = utter(
            rng,
            1.5,
            "eaaaa@o",
            pitch=[hertz * bend for bend in (0.65, 1, 1.08, 1.04, 1.1, 0.9, 0.55)],
            effort=(0, 1, 1, 1, 0.9, 0.7, 0.3, 0),
            breath=(0.4, 0.3, 0.55),
            rasp=0.6,
            size=0.78,
        )
        parts.append((0.27, level, rattle(rng, wail, 1.5, 75)))
    return reverb(rng, band(layer(*parts), 200, 5000), 1.1, 0.4)


def gurgle(rng: Rng) -> Signal:
    """The bloated one groans through a throat full of liquid."""
    groan = utter(
        rng,
        1.4,
        "uo@ouou",
        pitch=(58, 74, 62, 80, 52),
        effort=(0, 0.8, 1, 0.6, 1, 0.6, 0),
        rasp=0.9,
        size=1.35,
    )
    drowned = groan * (0.6 + 0.4 * drift(rng, 1.4, 28))
    parts = [
        (0.0, 0.8, band(rattle(rng, drowned, 1.4, 13), 60, 1500)),
        (0.05, 0.8, bubbles(rng, rng.triangular(0, 0.6, 1.35, 120), 180, 1200)),
    ]
    for start in (0.2, 0.55, 0.83, 1.33):
        parts.append((start, 0.5, bubble(rng.uniform(130, 210), 0.13, 1.3)))
    return layer(*parts)


def shriek(rng: Rng) -> Signal:
    """The runner yelps twice in its stride, and then lets go."""
    parts = []
    for start, seconds, hertz in ((0, 0.11, 380), (0.15, 0.11, 440), (0.3, 0.42, 560)):
        yelp = utter(
            rng,
            seconds,
            "aeee",
            pitch=(hertz * 0.7, hertz * 1.15, hertz * 1.35, hertz),
            effort=(0, 1, 0.9, 0.6, 0),
            breath=(0.7, 0.4, 0.65),
            rasp=1,
            size=0.74,
        )
        parts.append((start, hertz / 560, rattle(rng, yelp, seconds, 110)))
    return reverb(rng, band(layer(*parts), 250, 5500), 0.4, 0.18)


def rasp(rng: Rng) -> Signal:
    """The crawler has no voice left: dry breath in and out, and a clicking throat."""
    parts = []
    for start, seconds, vowels, level in (
        (0, 0.4, "ree", 0.55),
        (0.47, 0.8, "aa@r", 1),
    ):
        air = utter(
            rng,
            seconds,
            vowels,
            pitch=(60, 42),
            effort=(0, 1, 0.8, 0.5, 0),
            breath=(0.95, 0.8, 0.95),
            rasp=1,
            size=0.95,
        )
        parts.append((start, level, rattle(rng, 0.5 * air, seconds, 29)))
    clicks = creak(rng, 0.75, knock(rng, WOOD, 950, 0.012), 44, 30, 11)
    return np.tanh(unit(layer(*parts, (0.6, 0.5, clicks))))

"""The cries of the great throats: mutants, trolls, giants and the dragon."""

import numpy as np
from beasts import rattle
from dsp import Rng, Signal, band, curve, layer, phase, resample, reverb, unit
from duels import impact
from materials import (
    METAL,
    STONE,
    WOOD,
    bubbles,
    burst,
    creak,
    crunch,
    knock,
    thud,
    tumble,
    whoosh,
)
from spells import flame
from voices import utter

# How the effort is spread over a cry.
BARKED = (0, 1, 1, 0.9, 0.6, 0)
BUILDING = (0, 0.6, 0.8, 1, 1, 0.7, 0)
FAILING = (0, 1, 0.9, 0.6, 0.4, 0.2, 0.08, 0)

Contour = tuple[float, ...]


def _mutant(
    rng: Rng, seconds: float, vowels: str, effort: Contour, *pitch: float
) -> Signal:
    """A man's throat and a piglet's share one wet mouth, and pull opposite ways."""
    man = utter(rng, seconds, vowels, pitch=pitch, effort=effort, rasp=1, size=1.2)
    shrill = [hertz * 4.3 for hertz in reversed(pitch)]
    piglet = utter(
        rng, seconds, vowels, pitch=shrill, effort=effort, rasp=0.7, size=0.7
    )
    warble = 1 + 0.8 * np.sin(phase(curve(seconds, 11, 19)))
    spit = bubbles(rng, rng.uniform(0, 0.8 * seconds, round(60 * seconds)), 300, 1500)
    return layer(
        (0, 1, rattle(rng, man, seconds, 27)), (0, 0.5, piglet * warble), (0, 0.4, spit)
    )


def mutant_rise(rng: Rng) -> Signal:
    return layer(
        (0, 0.6, crunch(rng, 0.25, 400, 2400)),
        (0, 0.5, tumble(rng, WOOD, np.linspace(0, 0.2, 4), 500, 1100)),
        (0.1, 1, _mutant(rng, 0.85, "ur@aer", BUILDING, 72, 105, 88, 140, 120)),
    )


def mutant_attack(rng: Rng) -> Signal:
    return _mutant(rng, 0.45, "reaa", BARKED, 105, 165, 190, 150)


def mutant_fall(rng: Rng) -> Signal:
    return layer(
        (0, 1, _mutant(rng, 0.9, "ea@ou", FAILING, 170, 130, 85, 55)),
        (0.65, 0.9, thud(rng, 72, 0.25)),
        (0.66, 0.5, bubbles(rng, rng.triangular(0, 0, 0.4, 26), 220, 1000)),
    )


def _troll(
    rng: Rng, seconds: float, vowels: str, effort: Contour, *pitch: float
) -> Signal:
    """Nearly speech, from a barrel of a chest."""
    chest = utter(rng, seconds, vowels, pitch=pitch, effort=effort, rasp=0.8, size=1.4)
    return rattle(rng, 0.6 * chest, seconds, 36)


def troll_rise(rng: Rng) -> Signal:
    """Two sniffs, and he likes what he smells: "hur-hur-HAA"."""
    return layer(
        (0, 0.2, whoosh(rng, 0.13, 1400, 2600)),
        (0.13, 0.25, whoosh(rng, 0.13, 1500, 3000)),
        (0.3, 0.7, _troll(rng, 0.17, "u@r", BARKED, 82, 100, 80)),
        (0.5, 0.8, _troll(rng, 0.17, "u@r", BARKED, 88, 108, 84)),
        (0.7, 1, _troll(rng, 0.48, "@aao", BARKED, 95, 132, 112, 76)),
    )


def troll_attack(rng: Rng) -> Signal:
    return _troll(rng, 0.52, "uroaa", BUILDING, 78, 98, 142, 128)


def troll_fall(rng: Rng) -> Signal:
    """More surprised than hurt: "uh? ooh"."""
    return layer(
        (0, 1, _troll(rng, 0.24, "@@", BARKED, 100, 118, 165)),
        (0.3, 0.9, _troll(rng, 0.8, "ooum", FAILING, 128, 100, 70, 48)),
        (0.85, 0.8, impact(rng, 62, 0.35)),
    )


def _giant(
    rng: Rng, seconds: float, vowels: str, effort: Contour, *pitch: float
) -> Signal:
    """A voice played at half speed, with the timber or ice that it is made of."""
    double = [2 * hertz for hertz in pitch]
    voice = utter(
        rng, seconds / 2, vowels, pitch=double, effort=effort, rasp=0.5, size=1
    )
    slips = [hertz / 3 for hertz in pitch]
    timber = creak(rng, seconds, knock(rng, WOOD, 330, 0.04), *slips)
    return layer((0, 1, np.tanh(2.5 * resample(voice, 2))), (0, 0.45, timber))


def giant_rise(rng: Rng) -> Signal:
    """A hillside wakes."""
    waking = layer(
        (0, 0.6, impact(rng, 46, 0.6)),
        (0.1, 1, _giant(rng, 1.6, "muoaao", BUILDING, 40, 48, 66, 70, 52)),
        (0.2, 0.25, tumble(rng, STONE, rng.uniform(0, 1.2, 22), 300, 1500)),
    )
    return reverb(rng, waking, 0.9, 0.4)


def giant_attack(rng: Rng) -> Signal:
    return reverb(rng, _giant(rng, 0.52, "oaae", BARKED, 54, 74, 86, 78), 0.14, 0.3)


def giant_fall(rng: Rng) -> Signal:
    toppling = layer(
        (0, 1, _giant(rng, 1.5, "aaoum", FAILING, 78, 68, 48, 32)),
        (1.1, 1, impact(rng, 44, 0.7)),
        (1.15, 0.3, tumble(rng, STONE, rng.triangular(0, 0.1, 0.7, 22), 220, 1200)),
    )
    return reverb(rng, toppling, 0.8, 0.35)


def _dragon(
    rng: Rng, seconds: float, vowels: str, effort: Contour, *pitch: float
) -> Signal:
    """A screech over a growl, ringing in a neck of sheet copper."""
    screech = utter(
        rng,
        seconds,
        vowels,
        pitch=pitch,
        effort=effort,
        breath=(0.6, 0.3, 0.6),
        rasp=0.9,
        size=0.8,
    )
    low = [hertz / 5 for hertz in pitch]
    growl = utter(rng, seconds, vowels, pitch=low, effort=effort, rasp=1, size=1.7)
    throat = rattle(rng, screech, seconds, 70) + rattle(rng, growl, seconds, 24)
    neck = layer(*[(0.0037 * n, 0.6**n, throat) for n in range(6)])
    return unit(band(neck, 60, 5500))


def dragon_rise(rng: Rng) -> Signal:
    """Two wingbeats, and the whole town hears."""
    entrance = layer(
        (0, 0.5, whoosh(rng, 0.3, 180, 520, 160)),
        (0.24, 0.6, whoosh(rng, 0.3, 200, 600, 170)),
        (0.35, 1, _dragon(rng, 1.35, "reaaa@o", BUILDING, 260, 480, 560, 530, 330)),
        (0.8, 0.35, flame(rng, 1.1, 0, 1, 0.7, 0)),
    )
    return reverb(rng, entrance, 0.9, 0.4)


def dragon_attack(rng: Rng) -> Signal:
    return layer(
        (0, 0.3, burst(rng, 0.14, 2000, 7000)),
        (0.02, 1, _dragon(rng, 0.5, "reae", BARKED, 340, 560, 680, 620)),
        (0.22, 0.4, flame(rng, 0.4, 0, 1, 0.6, 0)),
    )


def dragon_fall(rng: Rng) -> Signal:
    """The fire goes out of her, and she lands as a statue."""
    quenching = layer(
        (0, 1, _dragon(rng, 1.4, "eaa@ou", FAILING, 640, 560, 340, 210, 130)),
        (0.7, 0.12, burst(rng, 1.2, 2500, 8000)),
        (1.1, 0.6, impact(rng, 52, 0.5)),
        (1.1, 0.35, knock(rng, METAL, 196, 1)),
    )
    return reverb(rng, quenching, 0.8, 0.35)

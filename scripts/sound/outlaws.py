"""The shouts of the living who fight Kai."""

import numpy as np
from dsp import Rng, Signal, layer
from materials import METAL, crunch, knock, thud
from voices import utter

MAN, WOMAN = 1.02, 0.84


def _shout(rng: Rng, seconds: float, vowels: str, size: float, *pitch: float) -> Signal:
    """Breath first, and then a throat pushed until it frays."""
    voice = utter(
        rng,
        seconds,
        vowels,
        pitch=pitch,
        effort=(0, 0.7, 1, 1, 0.9, 0.5, 0),
        breath=(0.95, 0.2, 0.12, 0.15, 0.5),
        rasp=0.4 if size == MAN else 0.15,
        size=size,
    )
    return np.tanh(1.5 * voice)


def _gasp(rng: Rng, seconds: float, vowels: str, size: float, *pitch: float) -> Signal:
    return utter(
        rng,
        seconds,
        vowels,
        pitch=pitch,
        effort=(0, 1, 0.9, 0.7, 0.45, 0.25, 0.12, 0),
        breath=(0.3, 0.2, 0.5, 0.95),
        rasp=0.6 if size == MAN else 0.25,
        size=size,
    )


def man_rise(rng: Rng) -> Signal:
    """He has seen you: "ho-hej!"."""
    return layer(
        (0, 0.7, _shout(rng, 0.19, "oo", MAN, 140, 170, 155)),
        (0.22, 1, _shout(rng, 0.4, "eeei", MAN, 165, 225, 215, 150)),
    )


def man_attack(rng: Rng) -> Signal:
    return _shout(rng, 0.36, "@aaa", MAN, 135, 200, 235, 190)


def man_fall(rng: Rng) -> Signal:
    """He goes down with all his scrap iron."""
    return layer(
        (0, 1, _gasp(rng, 0.65, "aa@ou", MAN, 215, 190, 130, 90, 70)),
        (0.5, 0.7, thud(rng, 84, 0.2)),
        (0.5, 0.3, crunch(rng, 0.2, 500, 2800)),
        (0.56, 0.12, knock(rng, METAL, 1150, 0.16)),
    )


def woman_rise(rng: Rng) -> Signal:
    """The whoop of a village dance, turned to mockery: "i-ju-hu!"."""
    return layer(
        (0, 1, _shout(rng, 0.3, "iiiu", WOMAN, 340, 520, 640, 610)),
        (0.31, 0.7, _shout(rng, 0.14, "uu", WOMAN, 520, 560, 480)),
        (0.46, 0.7, _shout(rng, 0.26, "uuo", WOMAN, 500, 520, 400, 300)),
    )


def woman_attack(rng: Rng) -> Signal:
    return _shout(rng, 0.3, "ieaa", WOMAN, 290, 400, 450, 370)


def woman_fall(rng: Rng) -> Signal:
    return layer(
        (0, 1, _gasp(rng, 0.6, "aa@o", WOMAN, 470, 430, 300, 210, 170)),
        (0.48, 0.55, thud(rng, 105, 0.16)),
        (0.48, 0.25, crunch(rng, 0.22, 800, 3800)),
    )

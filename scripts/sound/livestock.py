"""The cries of the yard."""

import numpy as np
from beasts import rattle
from dsp import Rng, Signal, band, curve, drift, layer, noise, phase, reverb, unit
from voices import utter


def quaver(rng: Rng, seconds: float, *hertz: float) -> Signal:
    """An uneven shake between -1 and 1, so many times a second."""
    return np.sin(phase(curve(seconds, *hertz) * (1 + 0.12 * drift(rng, seconds, 8))))


def shaken(voice: Signal, shake: Signal, bend: float, dip: float) -> Signal:
    """Shake the pitch by the share `bend`, and the level with it by the share `dip`."""
    place = np.cumsum(1 + bend * shake)
    bent = np.interp(place, np.arange(len(voice)), voice)
    return unit(bent * (1 - dip * (1 - shake) / 2))


def oink(rng: Rng, seconds: float, hertz: float, size: float) -> Signal:
    """Slow, slack pulses through the nose."""
    snore = utter(
        rng,
        seconds,
        "mor@m",
        pitch=(hertz * 0.7, hertz * 1.15, hertz, hertz * 0.65),
        effort=(0, 0.9, 1, 0.8, 0.4, 0),
        breath=(0.45, 0.25, 0.5),
        rasp=1,
        size=size,
    )
    return rattle(rng, snore, seconds, 42 / size)


def _cluck(rng: Rng, seconds: float, vowels: str, *pitch: float) -> Signal:
    effort = (0, 1, 0.9, 0.8, 0.6, 0.3, 0)
    call = utter(rng, seconds, vowels, pitch=pitch, effort=effort, rasp=0.4, size=0.62)
    return np.tanh(1.8 * call)


def hen(rng: Rng) -> Signal:
    """Three clucks and a cackle: "buk buk buk ba-gawk"."""
    return layer(
        (0, 0.55, _cluck(rng, 0.075, "uou", 300, 390, 290)),
        (0.19, 0.6, _cluck(rng, 0.075, "uou", 310, 410, 300)),
        (0.36, 0.65, _cluck(rng, 0.08, "uou", 320, 430, 310)),
        (0.56, 0.8, _cluck(rng, 0.09, "u@o", 350, 470, 400)),
        (0.68, 1, _cluck(rng, 0.36, "oaa@o", 520, 790, 810, 770, 720, 540)),
    )


def sheep(rng: Rng) -> Signal:
    """The lips open on a level note, which shakes: "mbaaa"."""
    baa = utter(
        rng,
        0.95,
        "meaaae@",
        pitch=(185, 240, 245, 238, 230, 200),
        effort=(0, 0.8, 1, 1, 0.9, 0.8, 0.5, 0),
        breath=(0.1, 0.2, 0.35),
        rasp=0.4,
        size=0.85,
    )
    return shaken(baa, quaver(rng, 0.95, 10, 8), 0.05, 0.65)


def pig(rng: Rng) -> Signal:
    """Two grunts, and a third that tips into a squeal."""
    squeal = utter(
        rng,
        0.2,
        "oeem",
        pitch=(260, 620, 700, 420),
        effort=(0, 0.8, 1, 0.6, 0),
        rasp=0.8,
        size=0.75,
    )
    return layer(
        (0, 0.8, oink(rng, 0.17, 105, 0.9)),
        (0.26, 0.9, oink(rng, 0.15, 120, 0.9)),
        (0.52, 1, oink(rng, 0.26, 140, 0.85)),
        (0.59, 0.8, squeal),
    )


def cow(rng: Rng) -> Signal:
    """A hum that climbs until the mouth opens, and then sinks: "mmmooo"."""
    moo = utter(
        rng,
        1.7,
        "mmuo@oou",
        pitch=(82, 98, 146, 156, 154, 148, 134, 92),
        effort=(0, 0.5, 0.7, 1, 1, 0.9, 0.7, 0.4, 0),
        breath=(0.04, 0.06, 0.2),
        rasp=0.2,
        size=1.15,
    )
    return reverb(rng, band(np.tanh(1.6 * moo), 60, 2400), 0.5, 0.2)


def horse(rng: Rng) -> Signal:
    """A whinny has two unrelated pitches. Both shake and fall, and a snort follows."""
    seconds = 1.35
    high = utter(
        rng,
        seconds,
        "eeea@",
        pitch=(800, 1300, 1220, 1040, 860, 700, 560),
        effort=(0, 1, 1, 0.8, 0.5, 0.25, 0.1, 0),
        rasp=0.15,
        size=0.8,
    )
    low = utter(
        rng,
        seconds,
        "eea@o",
        pitch=(380, 470, 440, 370, 280, 190, 130),
        effort=(0, 0.3, 0.6, 0.9, 1, 0.9, 0.7, 0),
        breath=(0.2, 0.3, 0.5),
        rasp=0.6,
        size=1,
    )
    shake = quaver(rng, seconds, 14, 12, 8) * curve(seconds, 0.1, 0.7, 1, 1, 1)
    lips = (1 + 0.8 * quaver(rng, 0.35, 36, 24)) * curve(0.35, 0, 1, 0.6, 0.2, 0)
    call = layer(
        (0, 1, shaken(high + 0.8 * low, shake, 0.1, 0.8)),
        (1.38, 0.2, noise(rng, 0.35, 200, 1600) * lips),
    )
    return reverb(rng, call, 0.5, 0.2)

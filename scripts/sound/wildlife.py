"""The cries of wild animals. Several species share each."""

import numpy as np
from beasts import rattle
from dsp import (
    Rng,
    Signal,
    band,
    curve,
    drift,
    layer,
    noise,
    phase,
    resonate,
    reverb,
    unit,
)
from livestock import oink, quaver, shaken
from materials import chirp
from voices import utter


def _tone(hertz: Signal, *harmonics: float) -> Signal:
    turn = phase(hertz)
    partials = [level * np.sin(n * turn) for n, level in enumerate(harmonics, 1)]
    return unit(np.sum(partials, axis=0))


def yip(rng: Rng) -> Signal:
    """A fox: three thin, hoarse barks."""
    parts = []
    for start, seconds, hertz in ((0, 0.11, 900), (0.2, 0.11, 980), (0.42, 0.18, 940)):
        bark = utter(
            rng,
            seconds,
            "ea@u",
            pitch=(hertz * 0.7, hertz * 1.1, hertz, hertz * 0.6),
            effort=(0, 1, 0.8, 0.3, 0),
            breath=(0.3, 0.25, 0.6),
            rasp=0.5,
            size=0.6,
        )
        parts.append((start, 1.0, np.tanh(1.8 * bark)))
    return reverb(rng, layer(*parts), 0.5, 0.25)


def bellow(rng: Rng) -> Signal:
    """A stag in rut, who pulls his larynx down to sound larger."""
    call = utter(
        rng,
        1.6,
        "@aaoou",
        pitch=(70, 112, 124, 120, 104, 62),
        effort=(0, 0.9, 1, 1, 0.9, 0.8, 0.5, 0),
        breath=(0.3, 0.15, 0.4),
        rasp=0.7,
        size=1.55,
    )
    return reverb(rng, np.tanh(2.5 * call), 1, 0.45)


def squeak(rng: Rng) -> Signal:
    """A small rodent: three quick arches."""
    parts = []
    for start, seconds in ((0, 0.07), (0.12, 0.06), (0.26, 0.13)):
        arch = rng.uniform(2700, 3200) * curve(seconds, 0.75, 1.1, 1.05, 0.8)
        tone = _tone(arch * (1 + 0.025 * drift(rng, seconds, 120)), 1, 0.35, 0.12)
        parts.append((start, 1.0, tone * curve(seconds, 0, 1, 0.8, 0)))
    return layer(*parts)


def grunt(rng: Rng) -> Signal:
    """A boar or a badger sniffs, and grunts twice from the chest."""
    sniff = noise(rng, 0.12, 700, 3200) * curve(0.12, 0, 0.5, 1, 0)
    return layer(
        (0, 0.15, sniff),
        (0.14, 0.8, oink(rng, 0.22, 70, 1.35)),
        (0.45, 1, oink(rng, 0.38, 62, 1.4)),
    )


def roar(rng: Rng) -> Signal:
    """A bear: more breath than note, with a slow flutter."""
    throats = []
    for hertz, size, level in ((74, 1.6, 1), (163, 1.2, 0.6)):
        throat = utter(
            rng,
            1.4,
            "oraaa@o",
            pitch=[hertz * bend for bend in (0.7, 1.25, 1.3, 1.05, 0.8, 0.6)],
            effort=(0, 0.8, 1, 0.9, 0.6, 0.3, 0.15, 0),
            breath=(0.5, 0.55, 0.7),
            rasp=1,
            size=size,
        )
        throats.append((0.0, level, rattle(rng, throat, 1.4, 36 / size)))
    return reverb(rng, layer(*throats), 0.7, 0.3)


def hoot(rng: Rng) -> Signal:
    """A tawny owl: a long note, a pause, a catch and a long quaver."""
    first = _tone(curve(0.5, 640, 790, 790, 770, 660), 1, 0.05, 0.02)
    catch = _tone(curve(0.08, 600, 690, 620), 1, 0.05)
    last = _tone(curve(0.9, 670, 770, 780, 750, 620), 1, 0.05, 0.02)
    shake = quaver(rng, 0.9, 15, 12) * curve(0.9, 1, 0.8, 0.2, 0.1)
    swell = curve(0.9, 0, 0.8, 1, 1, 0.6, 0)
    call = layer(
        (0, 1, first * curve(0.5, 0, 0.9, 1, 0.7, 0)),
        (0, 0.03, noise(rng, 0.5, 500, 1200) * curve(0.5, 0, 1, 0)),
        (0.95, 0.5, catch * curve(0.08, 0, 1, 0)),
        (1.2, 1, shaken(last * swell, shake, 0.035, 0.8)),
    )
    return reverb(rng, call, 0.9, 0.3)


def twitter(rng: Rng) -> Signal:
    """A finch: two calls, a falling trill and a flourish."""
    trill = [
        (0.34 + 0.06 * n, rng.uniform(0.6, 0.9), chirp(0.04, 5200 - 200 * n, 2900))
        for n in range(5)
    ]
    return layer(
        (0, 0.9, chirp(0.07, 2800, 4500, 3600)),
        (0.15, 1, chirp(0.07, 2900, 4700, 3700)),
        *trill,
        (0.66, 1, chirp(0.14, 2600, 4400, 3900, 2500)),
    )


def squawk(rng: Rng) -> Signal:
    """A heron or a goose: two harsh, nasal honks."""
    parts = []
    for start, seconds, hertz in ((0, 0.18, 400), (0.28, 0.32, 440)):
        honk = utter(
            rng,
            seconds,
            "reaa@",
            pitch=(hertz * 0.65, hertz * 1.1, hertz * 1.1, hertz, hertz * 0.8),
            effort=(0, 1, 1, 0.9, 0.6, 0),
            breath=(0.4, 0.2, 0.4),
            rasp=0.8,
            size=0.55,
        )
        parts.append((start, 1.0, np.tanh(3.5 * honk)))
    return reverb(rng, band(np.pad(layer(*parts), 400), 450, 5000), 0.5, 0.2)


def screech(rng: Rng) -> Signal:
    """A bird of prey: a hoarse "kee-eeer" that slides down."""
    glide = curve(1, 2100, 3000, 2900, 2750, 2600, 2400, 2200, 1900)
    hoarse = 1 + curve(1, 0.01, 0.06, 0.07) * drift(rng, 1, 900)
    voice = _tone(glide * hoarse, 1, 0.4, 0.12) * (1 + 0.4 * quaver(rng, 1, 130, 90))
    return reverb(rng, voice * curve(1, 0, 1, 0.8, 0.9, 0.7, 0.5, 0.3, 0), 0.9, 0.35)


def hiss(rng: Rng) -> Signal:
    """A snake or a cornered cat: sudden, and with no note in it."""
    air = noise(rng, 0.9, 2200, 9000)
    mouth = unit(resonate(air, curve(0.9, 3000, 4200, 3900, 3300), 1100))
    swell = curve(0.9, 0, 1, 0.9, 0.9, 0.8, 0.7, 0.5, 0.2, 0)
    return unit((air + mouth) * swell * (1 + 0.15 * drift(rng, 0.9, 35)))


def whistle(rng: Rng) -> Signal:
    """A marmot's alarm, twice, and the rock face that returns it."""
    pitch = curve(0.22, 2500, 3000, 2950, 2850, 2550)
    tone = _tone(pitch, 1, 0.12, 0.04) + 0.06 * noise(rng, 0.22, 2000, 5000)
    call = tone * curve(0.22, 0, 1, 1, 0.9, 0.6, 0)
    calls = layer((0, 1, call), (0.3, 0.1, call), (0.5, 0.9, call), (0.8, 0.1, call))
    return reverb(rng, calls, 0.7, 0.3)


def whale(rng: Rng) -> Signal:
    """A moan that sweeps up, and a high answer that falls, in deep water."""
    rise = curve(1.4, 120, 150, 170, 260, 430) * (1 + 0.01 * drift(rng, 1.4, 10))
    fall = curve(1.1, 560, 720, 640, 470, 330) * (1 + 0.01 * drift(rng, 1.1, 10))
    song = layer(
        (0, 1, _tone(rise, 1, 0.8, 0.6, 0.3, 0.2, 0.1) * curve(1.4, 0, 0.7, 1, 1, 0)),
        (1.45, 0.6, _tone(fall, 1, 0.4, 0.2, 0.06) * curve(1.1, 0, 1, 0.9, 0.5, 0)),
    )
    return reverb(rng, layer((0, 1, song), (0.37, 0.2, song)), 1.6, 0.8)


def bleat(rng: Rng) -> Signal:
    """A goat or a chamois: higher than a sheep, and with a quicker stammer."""
    meh = utter(
        rng,
        0.65,
        "meeee@",
        pitch=(320, 410, 405, 390, 340),
        effort=(0, 1, 1, 0.9, 0.8, 0.5, 0),
        rasp=0.3,
        size=0.72,
    )
    return shaken(meh, quaver(rng, 0.65, 15, 12), 0.06, 0.8)

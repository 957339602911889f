"""Cries of pain and threat: Kai, the wild dead, wolves, a dog and a troll."""

import numpy as np
from dsp import Rng, Signal, band, curve, drift, layer, noise, phase, reverb, unit
from materials import WOOD, bubbles, burst, crunch, knock, thud
from voices import utter


def rattle(rng: Rng, voice: Signal, seconds: float, hertz: float) -> Signal:
    """Loose flesh flaps in the breath, and the throat is driven too hard."""
    flaps = np.sin(phase(hertz * (1 + 0.3 * drift(rng, seconds, 14))))
    return unit(np.tanh(2.2 * voice * (1 + 0.8 * flaps)))


def _keen(rng: Rng, seconds: float, *hertz: float) -> Signal:
    """A canine head voice: nearly a whistle, with a few harmonics and some breath."""
    turn = phase(curve(seconds, *hertz) * (1 + 0.008 * drift(rng, seconds, 16)))
    mouth = curve(seconds, 0.3, 1, 0.8, 0.2)
    tone = np.sin(turn) + 0.05 * noise(rng, seconds, 900, 3500)
    for n, level in ((2, 0.45), (3, 0.2), (4, 0.07), (5, 0.03)):
        tone += level * mouth * np.sin(n * turn)
    swell = curve(seconds, 0, 0.8, 1, 1, 0.9, 0.8, 0.5, 0)
    return unit(tone * swell * (1 + 0.12 * drift(rng, seconds, 9)))


def kai_hurt(rng: Rng) -> Signal:
    """The wind is knocked out of him: "agh"."""
    return utter(
        rng,
        0.32,
        "a@@",
        pitch=(185, 215, 165, 120),
        effort=(0, 1, 0.9, 0.7, 0.4, 0.25, 0.12, 0.05, 0),
        breath=(0.35, 0.15, 0.4, 0.9),
        rasp=0.45,
        size=0.93,
    )


def zombie_snarl(rng: Rng) -> Signal:
    snarl = utter(
        rng,
        0.9,
        "reaaar",
        pitch=(85, 135, 155, 120, 80),
        effort=(0, 0.7, 1, 1, 0.7, 0.3, 0),
        breath=(0.6, 0.35, 0.45, 0.7),
        rasp=1,
        size=1.05,
    )
    spit = bubbles(rng, rng.uniform(0, 0.65, 40), 400, 1600)
    return layer((0, 1, rattle(rng, snarl, 0.9, 34)), (0.1, 0.2, spit))


def zombie_fall(rng: Rng) -> Signal:
    """The last breath runs out; then the knees, and the rest."""
    sigh = utter(
        rng,
        0.85,
        "a@oum",
        pitch=(125, 100, 70, 46),
        effort=(0, 1, 0.8, 0.5, 0.3, 0.15, 0),
        breath=(0.25, 0.3, 0.7),
        rasp=0.8,
    )
    return layer(
        (0, 0.55, rattle(rng, sigh, 0.85, 22)),
        (0.36, 0.5, thud(rng, 110, 0.12)),
        (0.62, 1, thud(rng, 68, 0.28)),
        (0.62, 0.5, crunch(rng, 0.28, 400, 2600)),
        (0.76, 0.2, knock(rng, WOOD, 300, 0.07)),
    )


def wolf_growl(rng: Rng) -> Signal:
    growl = utter(
        rng,
        1.3,
        "uoror@r",
        pitch=(68, 82, 76, 94, 72),
        effort=(0, 0.7, 0.8, 0.6, 1, 0.9, 0.6, 0),
        breath=(0.3, 0.25, 0.45),
        rasp=1,
        size=1.05,
    )
    return band(rattle(rng, growl, 1.3, 26), 60, 2400)


def wolf_yelp(rng: Rng) -> Signal:
    cry = utter(
        rng,
        0.2,
        "ea@u",
        pitch=(750, 1200, 950, 600),
        effort=(0, 1, 0.8, 0.4, 0),
        rasp=0.4,
        size=0.62,
    )
    return layer(
        (0, 0.8, cry),
        (0, 0.6, _keen(rng, 0.2, 750, 1200, 950, 600)),
        (0.25, 0.35, _keen(rng, 0.17, 850, 1000, 620)),
    )


def wolf_howl(rng: Rng) -> Signal:
    """One wolf, another further off, and the hillside."""
    near = _keen(rng, 2.7, 270, 410, 445, 450, 442, 436, 370, 350, 290)
    far = _keen(rng, 2, 350, 520, 540, 525, 470, 400)
    return reverb(rng, layer((0, 1, near), (0.4, 0.1, near), (1.3, 0.22, far)), 2, 0.7)


def dog_bark(rng: Rng) -> Signal:
    parts = []
    for start, seconds, hertz in ((0, 0.17, 470), (0.29, 0.2, 430)):
        woof = utter(
            rng,
            seconds,
            "oaa@u",
            pitch=(hertz * 0.65, hertz * 1.1, hertz, hertz * 0.75, hertz * 0.5),
            effort=(0, 1, 0.9, 0.5, 0.2, 0.06, 0),
            breath=(0.5, 0.3, 0.5, 0.8),
            rasp=0.85,
            size=0.8,
        )
        parts.append((start, 1.0, np.tanh(2.5 * woof)))
        parts.append((start + 0.01, 0.5, burst(rng, 0.11, 160, 650)))
    return reverb(rng, layer(*parts), 0.5, 0.2)


def dog_whine(rng: Rng) -> Signal:
    return layer(
        (0, 0.6, _keen(rng, 0.24, 950, 1350, 1150)),
        (0.25, 0.07, burst(rng, 0.09, 1500, 5000)),
        (0.36, 0.75, _keen(rng, 0.26, 1050, 1480, 1200)),
        (0.63, 0.07, burst(rng, 0.09, 1500, 5000)),
        (0.75, 1, _keen(rng, 0.75, 1000, 1400, 1280, 1050, 980, 700)),
    )


def roar(rng: Rng, seconds: float) -> Signal:
    """Three throats as one, the largest twice a man's."""
    throats = []
    for hertz, size, level in ((52, 2, 1), (83, 1.45, 0.9), (171, 1.1, 0.55)):
        throat = utter(
            rng,
            seconds,
            "raaaa@ou",
            pitch=[hertz * bend for bend in (0.75, 1.2, 1.3, 1.15, 0.95, 0.6)],
            effort=(0, 0.9, 1, 1, 0.9, 0.7, 0.3, 0),
            breath=(0.5, 0.35, 0.6),
            rasp=1,
            size=size,
        )
        throats.append((0.0, level, rattle(rng, throat, seconds, 40 / size)))
    return unit(layer(*throats))

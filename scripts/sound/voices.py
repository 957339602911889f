"""Throats: a glottal pulse and breath, through moving formants."""

from collections.abc import Sequence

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
    resonate,
    reverb,
    unit,
)

# The first four formants, in hertz. "@" is the vowel of "uh".
VOWELS = {
    "a": (730, 1120, 2450, 3400),
    "@": (600, 1190, 2400, 3350),
    "e": (520, 1700, 2450, 3400),
    "i": (300, 2200, 2900, 3500),
    "o": (480, 820, 2450, 3300),
    "u": (320, 760, 2300, 3250),
    "r": (450, 1200, 1650, 3200),
    "m": (250, 1050, 2200, 3200),
}
FORMANT_WIDTHS = (100, 120, 190, 260)


def utter(
    rng: Rng,
    seconds: float,
    vowels: str | Signal,
    *,
    pitch: Sequence[float],
    effort: Sequence[float],
    breath: Sequence[float] = (0.12, 0.08, 0.3),
    rasp: float = 0.35,
    size: float = 1.12,
) -> Signal:
    """Each contour is spread evenly over the sound. `size` 1 is a man's throat.

    `vowels` are letters of `VOWELS`, or rows of four formants.
    """
    shapes = (
        np.array([VOWELS[v] for v in vowels]) if isinstance(vowels, str) else vowels
    )
    waver = 1 + 0.025 * drift(rng, seconds, 9) + 0.05 * rasp * drift(rng, seconds, 90)
    turn = phase(curve(seconds, *pitch) * waver)
    pulse = np.zeros(len(turn))
    for n in range(1, int(7000 / max(pitch))):
        pulse += np.sin(n * turn) / n
    # Slack folds close unevenly, every other cycle: that is the gravel.
    uneven = np.sin(turn / 2) * (0.6 + 0.4 * drift(rng, seconds, 7))
    pulse *= 1 + rasp * (uneven + 0.5 * drift(rng, seconds, 45))
    air = noise(rng, seconds, 500, 6000) * (1 + 0.5 * np.cos(turn))
    airiness = curve(seconds, *breath)
    sound = (pulse * (1 - airiness) + 2 * air * airiness) * curve(seconds, *effort)
    for n, width in enumerate(FORMANT_WIDTHS):
        formant = curve(seconds, *(shapes[:, n] / size))
        sound = resonate(sound, formant, width)
    # A real throat has more formants, and they lift the treble.
    for hertz in (4200, 5000, 5900):
        sound = resonate(sound, curve(seconds, hertz, hertz) / size, 600)
    # The added presence carries the vowels on small speakers.
    return unit(band(sound, 80, 5000) + 2 * band(sound, 2000, 5000))


def groan_a(rng: Rng) -> Signal:
    """Contented: "mwaaoo"."""
    pitch, effort = (84, 108, 104, 90, 76), (0, 0.8, 1, 0.9, 0.7, 0.4, 0)
    return utter(rng, 1.25, "m@aaou", pitch=pitch, effort=effort)


def groan_b(rng: Rng) -> Signal:
    """Puzzled: "hurrr-uh?"."""
    pitch, effort = (94, 84, 82, 98, 138), (0, 0.9, 0.8, 0.6, 1, 0.8, 0)
    breath = (0.6, 0.1, 0.1, 0.1, 0.2)
    return utter(rng, 1, "urr@@", pitch=pitch, effort=effort, breath=breath)


def groan_c(rng: Rng) -> Signal:
    """Wistful, and very nearly "brains"."""
    pitch, effort = (78, 98, 116, 96, 102, 80, 70), (0, 0.6, 1, 0.8, 0.8, 0.5, 0.3, 0)
    return utter(rng, 1.5, "mraeeemm", pitch=pitch, effort=effort, rasp=0.5)


def groan_yes(rng: Rng) -> Signal:
    """Willing: "uh-huh"."""
    uh = utter(rng, 0.24, "@@", pitch=(96, 92, 86), effort=(0, 1, 1, 0.7, 0))
    huh = utter(
        rng,
        0.45,
        "@@a@m",
        pitch=(100, 112, 134, 140),
        effort=(0, 0.45, 1, 1, 0.8, 0.4, 0),
        breath=(1, 0.9, 0.15, 0.1, 0.1, 0.15, 0.3),
    )
    return layer((0, 0.8, uh), (0.22, 1, huh))


def yawn(rng: Rng) -> Signal:
    """A young throat breathes in, then sighs down through an octave."""
    gasp = utter(
        rng,
        0.6,
        "o@a",
        pitch=(200, 200),
        effort=(0, 0.5, 1, 0),
        breath=(1, 1),
        size=0.88,
    )
    sigh = utter(
        rng,
        1.45,
        "aaa@oum",
        pitch=(270, 320, 255, 195, 160, 140),
        effort=(0, 0.8, 1, 0.9, 0.7, 0.5, 0.3, 0),
        breath=(0.7, 0.3, 0.25, 0.3, 0.4, 0.6),
        rasp=0.1,
        size=0.9,
    )
    return layer((0, 0.25, gasp), (0.58, 1, sigh))


def crow(rng: Rng) -> Signal:
    parts = []
    for start, seconds, hertz in ((0, 0.3, 520), (0.43, 0.36, 490)):
        caw = utter(
            rng,
            seconds,
            "@aa@",
            pitch=(hertz * 0.8, hertz, hertz * 0.96, hertz * 0.75),
            effort=(0, 1, 1, 0.9, 0.6, 0),
            breath=(0.45, 0.35, 0.5),
            rasp=0.9,
            size=0.58,
        )
        rattle = 1 + 0.7 * np.sin(phase(curve(seconds, 85, 65)))
        parts.append((start, 1.0, np.tanh(2.5 * caw * rattle)))
    return reverb(rng, layer(*parts), 0.7, 0.25)

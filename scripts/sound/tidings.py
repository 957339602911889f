"""What the wider world tells Kai, good and bad. In G, like the omens."""

from dsp import Rng, Signal, curve, layer, reverb
from homestead import hammer
from materials import BELL, CHURCH_BELL, glass, grains, knock, thud, whoosh, zither
from notation import hertz_of
from textures import hum
from voices import utter


def blessing(rng: Rng) -> Signal:
    """A hand bell, and voices that sing an amen."""
    parts = [
        (0.0, 0.4, knock(rng, BELL, hertz_of("G5"), 1.6)),
        (0.85, 0.25, knock(rng, BELL, hertz_of("D6"), 1.5)),
        (0.8, 0.12, glass("B5", 1.5, 0, 1, 0.6, 0.2, 0)),
        (0.8, 0.05, grains(rng, curve(1.2, 0, 200, 80, 0), 6000, 11_000)),
    ]
    amen = ((0.05, 1, "aa", "C3 G3 E4"), (0.8, 1.5, "eum", "G2 G3 B3 D4"))
    for start, seconds, vowels, chord in amen:
        for note in chord.split():
            pitch, effort = (hertz_of(note),) * 2, (0, 1, 0.8, 0.5, 0)
            voice = utter(
                rng, seconds, vowels, pitch=pitch, effort=effort, rasp=0, size=0.95
            )
            parts.append((start, 0.17, voice))
    return reverb(rng, layer(*parts), 1.8, 0.9)


def restore(rng: Rng) -> Signal:
    """Two nails are driven home, and the bell is rung."""
    blows = [
        (at, rng.uniform(0.7, 0.9), hammer(rng))
        for at in (0, 0.22, 0.44, 0.8, 0.98, 1.16)
    ]
    bell = reverb(rng, knock(rng, CHURCH_BELL, hertz_of("G4"), 2.8), 1.3, 0.4)
    strum = [
        (1.55 + n / 50, 0.22, zither(rng, note, 1.8))
        for n, note in enumerate(["G3", "D4", "G4", "D5"])
    ]
    return layer(*blows, (1.55, 1, bell), *strum)


def discover(rng: Rng) -> Signal:
    """The zither climbs by open fifths, and stops on a question."""
    motif = ((0, "G3"), (0.2, "D4"), (0.4, "A4"), (0.8, "B4"), (1, "F#5"), (1.4, "E5"))
    view = layer(
        *[(at, 0.6, zither(rng, note, 1.2 + at / 2, 0.8)) for at, note in motif],
        (0, 0.4, thud(rng, 73, 0.5)),
        (0, 0.08, whoosh(rng, 2.2, 500, 1800, 900)),
        (0.3, 0.1, glass("D5", 2.6, 0, 0.6, 1, 0.4, 0)),
        (1.4, 0.4, zither(rng, "C3", 1.9, 0.7)),
        (1.42, 0.3, zither(rng, "G3", 1.9, 0.7)),
        (1.42, 0.14, knock(rng, BELL, hertz_of("E6"), 1.6)),
    )
    return reverb(rng, view, 1.7, 0.55)


def hazard(rng: Rng) -> Signal:
    """Two dull throbs a tritone apart, soft enough to be heard again and again."""
    swell = curve(0.26, 0, 1, 0.6, 0.25, 0)
    warning = layer(
        (0, 1, hum(0.26, hertz_of("C#4"), 1, 0.3, 0.12) * swell),
        (0, 0.4, thud(rng, 70, 0.16)),
        (0.22, 0.9, hum(0.26, hertz_of("G3"), 1, 0.4, 0.18) * swell),
    )
    return reverb(rng, warning, 0.35, 0.2)

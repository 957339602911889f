"""Rewards, and the uncanny. In G, like the waltz and Ana's theme."""

from dsp import Rng, Signal, curve, layer, reverb
from materials import (
    BELL,
    WOOD,
    burst,
    crunch,
    glass,
    grains,
    heartbeat,
    knock,
    thud,
    whoosh,
    zither,
)
from notation import hertz_of
from voices import utter


def _hum(rng: Rng, note: str, seconds: float, vowels: str, size: float) -> Signal:
    pitch, effort = (hertz_of(note),) * 2, (0, 0.7, 1, 0.8, 0.3, 0)
    return utter(rng, seconds, vowels, pitch=pitch, effort=effort, rasp=0.05, size=size)


def tame(rng: Rng) -> Signal:
    """The tritone of an order gives way to a fifth, and a dead throat joins in."""
    spell = layer(
        (0, 0.8, heartbeat(rng)),
        (0, 0.3, whoosh(rng, 0.8, 400, 1200, 3000, 1400)),
        (0, 0.25, glass("G4", 1.7, 0, 1, 1, 0.6, 0.2, 0)),
        (0.05, 0.25, glass("C#5", 0.75, 0, 0.7, 1, 0)),
        (0.6, 0.3, glass("D5", 1.1, 0, 1, 0.6, 0.2, 0)),
        (0.5, 0.3, _hum(rng, "G2", 1.2, "moum", 1.12)),
        (0.68, 0.5, zither(rng, "G3", 1.2, 0.6)),
        (0.72, 0.4, zither(rng, "B4", 1.2, 0.6)),
    )
    return reverb(rng, spell, 1.2, 0.5)


def level_up(rng: Rng) -> Signal:
    """A sweep up all the strings, to a drum and small bells."""
    run = ["G3", "D4", "G4", "B4", "D5", "G5", "A5"]
    chord = ["G3", "D4", "D5", "G5", "B5"]
    flourish = layer(
        *[(n / 18, 0.4 + n / 25, zither(rng, key, 0.7)) for n, key in enumerate(run)],
        *[(0.44 + n / 80, 0.6, zither(rng, key, 1.7)) for n, key in enumerate(chord)],
        (0.44, 0.8, thud(rng, 73, 0.35)),
        (0.46, 0.35, knock(rng, BELL, hertz_of("B6"), 1.2)),
        (0.58, 0.3, knock(rng, BELL, hertz_of("D7"), 1.1)),
        (0.7, 0.25, knock(rng, BELL, hertz_of("G7"), 1)),
        (0.44, 0.08, grains(rng, curve(0.9, 400, 120, 0), 6000, 11_000)),
    )
    return reverb(rng, flourish, 1.3, 0.35)


def quest_done(rng: Rng) -> Signal:
    """A village cadence in thirds: C, D, and home."""
    strums = (
        (0.0, 0.5, "C3 G3 C5 E5"),
        (0.24, 0.35, "D5 F#5"),
        (0.4, 0.4, "E5 G5"),
        (0.58, 0.6, "D3 A3 C5 F#5"),
        (0.84, 0.4, "C5 A5"),
        (1.12, 2.0, "G2 D3 G3 B4 D5 G5"),
    )
    parts = [(1.14, 0.5, knock(rng, BELL, hertz_of("G5"), 2))]
    for start, seconds, chord in strums:
        for string, note in enumerate(chord.split()):
            parts.append((start + string / 75, 0.6, zither(rng, note, seconds + 0.3)))
    return reverb(rng, layer(*parts), 1.3, 0.35)


def memory_echo(rng: Rng) -> Signal:
    """A bell played backwards, and far voices humming the start of Ana's theme."""
    hum = layer(
        (0, 0.25, knock(rng, BELL, hertz_of("D6"), 0.7)[::-1]),
        (0, 0.3, glass("G3", 2.6, 0, 1, 1, 0.7, 0.3, 0)),
        (0, 0.3, _hum(rng, "E3", 2.4, "mum", 1)),
        (0.3, 0.3, _hum(rng, "B3", 1.6, "mum", 0.85)),
        (0.65, 0.3, _hum(rng, "D4", 1.6, "mum", 0.85)),
        (1, 0.35, _hum(rng, "A4", 1.5, "muum", 0.82)),
        (1, 0.08, glass("A5", 1.6, 0, 1, 0.5, 0)),
        (0, 0.06, whoosh(rng, 2.4, 1500, 4200, 2200)),
    )
    return reverb(rng, hum, 1.5, 0.9)


def bond(rng: Rng) -> Signal:
    """His heart, and hers from further off."""
    shimmer = layer(
        (0, 0.5, glass("B5", 1.6, 0, 1, 0.6, 0.2, 0)),
        (0.25, 0.4, glass("D6", 1.5, 0, 1, 0.6, 0.2, 0)),
        (0.7, 0.4, glass("A6", 1.2, 0, 1, 0.4, 0.1, 0)),
        (0.1, 0.3, grains(rng, curve(1.6, 0, 160, 90, 0), 6000, 11_000)),
    )
    return layer(
        (0, 1, heartbeat(rng)),
        (0.85, 0.75, reverb(rng, heartbeat(rng), 0.8, 0.5)),
        (0.15, 0.09, reverb(rng, shimmer, 1.3, 0.9)),
    )


def select(rng: Rng) -> Signal:
    """A staff raps twice, and a dead throat looks up: "hm?"."""
    hm = utter(rng, 0.2, "m@m", pitch=(98, 110, 147), effort=(0, 1, 0.8, 0))
    call = layer(
        (0, 0.7, knock(rng, WOOD, hertz_of("D4"), 0.06)),
        (0.055, 1, knock(rng, WOOD, hertz_of("G4"), 0.08)),
        (0.05, 0.15, glass("D5", 0.25, 0, 1, 0.4, 0.1, 0)),
        (0.09, 0.35, hm),
    )
    return reverb(rng, call, 0.3, 0.18)


def deed(rng: Rng) -> Signal:
    """Paper slides, the stamp comes down, and the zither skips up in sixths."""
    parts = [
        (0.0, 0.2, crunch(rng, 0.14, 1800, 6500)),
        (0.12, 1.4, thud(rng, 110, 0.16)),
        (0.12, 1.2, knock(rng, WOOD, 240, 0.13)),
        (0.12, 0.8, burst(rng, 0.035, 700, 4200)),
        (0.74, 0.3, knock(rng, BELL, hertz_of("G6"), 1)),
    ]
    skips = ((0.36, 0.3, "F#4 D5"), (0.52, 0.2, "G4 E5"), (0.61, 0.25, "A4 F#5"))
    for start, seconds, chord in (*skips, (0.72, 1.2, "G3 B4 G5 B5")):
        for string, note in enumerate(chord.split()):
            parts.append((start + string / 90, 0.5, zither(rng, note, seconds)))
    return reverb(rng, layer(*parts), 0.9, 0.28)


def recall(rng: Rng) -> Signal:
    """An order's tritone, played backwards, draws him in; he lands on a fifth."""
    strings = layer(*[(0, 1, zither(rng, note, 0.9)) for note in ("G3", "C#4", "G4")])
    pull = layer(
        (0, 0.7, heartbeat(rng)),
        (0, 0.3, strings[::-1]),
        (0, 0.5, whoosh(rng, 0.9, 3800, 1200, 300)[::-1]),
        (0.1, 0.2, glass("C#5", 0.85, 0, 0.2, 0.5, 1, 0)),
        (0.92, 1, thud(rng, 66, 0.3)),
        (0.92, 0.3, crunch(rng, 0.2, 500, 2800)),
        (0.9, 0.2, glass("G4", 0.9, 0, 1, 0.5, 0.2, 0.1, 0)),
        (0.9, 0.16, glass("D5", 0.9, 0, 1, 0.5, 0.2, 0.1, 0)),
        (0.92, 0.08, grains(rng, curve(0.7, 400, 100, 0), 6000, 11_000)),
    )
    return reverb(rng, pull, 1, 0.45)

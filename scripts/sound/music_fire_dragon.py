"""A flight in 9/8 (2+2+2+3), in E with a flat second and a sharp third.

The long beat is the downstroke of her wings. Tamburicas flicker over the strings,
trumpets carry the old pride of Ljubljana, and then the whole town burns.
"""

from dsp import Rng, Signal
from figures import accompany, beat, run, tremolo
from notation import read, shift, swell
from players import Part, Pulse, play

# A beat is a quaver.
PULSE = Pulse(tempo=360, metre=9, bars=32, rubato=0)

TUNE = """
E5:2 B4:2 E5 F5 G#5:3 | A5:2 G#5 F5 A5:2 F5:3 | G#5:2 F5 E5 F5 G#5 B5:3 |
A5 G#5 F5:2 D5:2 F5:3 | E5:2 A5:2 B5 C6 E6:3 | D6:2 C6 B5 C6:2 A5:3 |
A5 B5 A5 G#5 F5:2 D5 E5 F5 | E5:9
"""
SOARING = """
A4:6 E5:3 | F5:4 E5:2 C5:3 | D5:6 A5:3 | G#5:4 F5:2 E5:3 |
C5:6 G5:3 | A5:4 G5:2 F5:3 | F5:2 A5:2 Bb5:2 D6:3 | B5:9
"""
BURNING = "E4:6 F4:3 | A4:6 C5:3 | Bb4:6 D5:3 | C5:2 A4:2 F4:2 F5:3"
SPARKS = run("E5 F5 G#5 A5 B5 A5 G#5 F5 E5 F5 G#5 A5 B5 C6 D6 C6 B5 G#5", 0.5)

WAKING_CHORDS = "E E F E"
TUNE_CHORDS = "E F E Dm Am F Dm E"
SOARING_CHORDS = "Am F Dm E C F Bb E"
BURNING_CHORDS = "E F Bb F"
CHORDS = {
    "E": "E2 B2 E3 G#3 B3 E4",
    "F": "F2 C3 F3 A3 C4 F4",
    "Dm": "D2 A2 D3 A3 D4 F4",
    "Am": "A2 E3 A3 A3 C4 E4",
    "C": "C2 G2 C3 G3 C4 E4",
    "Bb": "Bb1 F2 Bb2 Bb3 D4 F4",
}
WINGS = "{0} {2} {0} {2} {0} {2} {1} {2} {1}"
STRUM = "{3}+{4}+{5}"


def music_fire_dragon(rng: Rng) -> Signal:
    form = (
        f"{WAKING_CHORDS} {TUNE_CHORDS} {SOARING_CHORDS} {BURNING_CHORDS} {TUNE_CHORDS}"
    )
    arc = {0: 0.95, 12: 1.0, 13: 0.88, 20: 0.95, 24: 1.1, 32: 1.05}
    wings = swell(accompany(WINGS, CHORDS, form, 9, 0), 9, arc)
    bass = accompany("{0}:2 {0}:2 {0}:2 {0}:3", CHORDS, form, 9, 0)
    strums = accompany(f"- {STRUM} " * 3 + f"{STRUM} " * 3, CHORDS, form, 9, 0)
    first, again = read(TUNE, 9, 4), read(TUNE, 9, 24, 1.08)
    soaring, burning = read(SOARING, 9, 12), read(BURNING, 9, 20, 1.1)
    sparks = [note for bar in (1, 3, 11, 19, 31) for note in read(SPARKS, 9, bar)]
    trumpets = shift(soaring, -12) + burning + shift(again, -12)
    choir = accompany(f"{STRUM}:9", CHORDS, f"{BURNING_CHORDS} {TUNE_CHORDS}", 9, 20)

    kit = beat(9, range(32), kick="X.x.x.X..", slap=".o.o.o.xx")
    kit += beat(
        9, [*range(4, 12), *range(24, 32)], snare="..x...X.o", jingle="xoxoxoXoo"
    )
    kit += beat(9, [*range(4), *range(12, 24)], floor="X...x.Xxx")
    kit += beat(9, [22, 23], snare="ooooooxxxxxxXxXxXX")
    kit += beat(9, [0, 4, 12, 16, 20, 21, 22, 24, 28], crash="x")
    parts = [
        Part(tremolo(first + again, 0.5), 25, level=-2, pan=-0.4, velocity=100),
        Part(first + soaring + again, 48, level=-0.5, pan=0.25, velocity=108),
        Part(sparks, 72, level=-9, pan=0.55, velocity=88),
        Part(trumpets, 56, level=-0.5, pan=-0.15, velocity=104, swells=True),
        Part(
            shift(burning, -12) + shift(burning, -24),
            61,
            level=-3,
            pan=0.2,
            velocity=104,
        ),
        Part(shift(choir, 12), 52, level=-5, pan=0, velocity=96),
        Part(wings, 48, level=-3, pan=0.3, held=0.8, velocity=106),
        Part(bass, 43, level=-5, pan=-0.05, held=0.8, velocity=104),
        Part(strums, 24, level=-8, pan=-0.5, held=0.7, velocity=96),
        Part(swell(kit, 9, arc), 8, level=-2, pan=0, velocity=102, drums=True),
    ]
    return play(rng, parts, PULSE, room=1.7, wet=0.33)

"""Ana's theme upside down, in E minor and 5/4. Each bar leaves room for an answer."""

from dsp import Rng, Signal
from figures import accompany
from notation import read, swell
from players import Part, Pulse, play
from tape import warp

PULSE = Pulse(tempo=66, metre=5, bars=16, rubato=0.04)

# Where she reached up, the viola lets go.
INVERTED = """
G4:.5 E4:.5 A3:3 - | B3 D4:2 -:2 | B4:.5 F#4:.5 C4:3 - | D4 E4:2 -:2 |
F#4:.5 D4:.5 G3:3 - | A3 B3 D4:2 - | E4:1.5 D4:.5 B3:2 - | G4 F#4:2 -:2
"""
# A thing out of the sack says what it always says, and stops a note short.
KEEPSAKE = "B5:.5 D6:.5 A6:2 -:2 | G6 E6:2 -:2 | G5:.5 C6:.5 F#6:2 -:2 | E6 -:4"
# He calls her name, lower each time.
NAME = "G4 E4:3 - | F4 D4:3 - | E4 C4:3 - | C4 B3:3 -"

FORM = "Am/E Bm Am Em G Bm Em B Em C Am Em C Dm Am B"
CHORDS = {
    "Em": "E2 B2 G3",
    "Am/E": "E2 C3 A3",
    "Am": "A2 E3 C4",
    "Bm": "B2 F#3 D4",
    "B": "B2 F#3 D#4",
    "G": "G2 D3 B3",
    "C": "C3 G3 E4",
    "Dm": "D3 A3 F4",
}
ARC = {0: 0.85, 4: 1.0, 7: 1.05, 8: 0.72, 11: 0.7, 12: 1.0, 16: 0.8}


def music_darkness(rng: Rng) -> Signal:
    guitar = accompany("{0}:1.5 {1}:1.5 {2}:2", CHORDS, FORM, 5, 0)
    cellos = accompany("{0}+{1}:5", CHORDS, FORM, 5, 0)
    # Two hearts beat, until there is one.
    hearts = read("|".join(["E2:.4 E2:2.1 B2:.4 B2:2.1"] * 4), 5, 0)
    hearts += read("|".join(["E2:.4 E2:4.6"] * 12), 5, 4, 0.9)
    viola, calls = swell(read(INVERTED, 5, 0), 5, ARC), swell(read(NAME, 5, 12), 5, ARC)
    road = [
        Part(viola, 41, level=0, pan=-0.2, held=1.03, velocity=72, swells=True),
        Part(calls, 69, level=-2, pan=0.15, held=1.02, velocity=68, swells=True),
        Part(swell(guitar, 5, ARC), 24, level=-5, pan=0.35, held=1.5, velocity=64),
        Part(swell(cellos, 5, ARC), 49, level=-11, pan=-0.05, velocity=60),
        Part(hearts, 116, level=-13, pan=0, velocity=52),
    ]
    sack = [Part(read(KEEPSAKE, 5, 8), 8, level=-4, pan=-0.3, held=1.6, velocity=64)]
    memory = warp(play(rng, sack, PULSE, room=4.5, wet=0.9), 0.45, 14)
    return play(rng, road, PULSE, room=2.8, wet=0.5) + memory

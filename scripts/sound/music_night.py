"""The waltz's first four notes, slowed and in D minor, over a sinking bass: A B A."""

from dsp import Rng, Signal
from notation import read
from players import Part, Pulse, play

PULSE = Pulse(tempo=60, metre=4, bars=24)

TUNE = """
F5:1.5 E5:.5 D5:2 | A5:3 - | - G5:.5 F5:.5 E5 F5 | D5:3 - |
F5:1.5 E5:.5 D5 A4 | Bb4:2 E5:2 | - G5 F5:.5 E5:.5 D5 | C#5:3 -
"""
TUNE_AGAIN = """
F5:1.5 E5:.5 D5:2 | -:.5 G#5:.5 A5:3 | - C6:.5 A5:.5 G5 F5 | D5+A5:3 - |
F5:1.5 E5:.5 D5 A4 | Bb4:2 D5 E5 | G5:1.5 F5:.5 E5 Bb4 | A4:2 -:2
"""
LAMENT_BASS = "D2 C#2 C2 B1 Bb1 G1 E2 A1"
LAMENT_CHORDS = """
F3+A3+E4 F3+A3+E4 F3+A3+D4 F3+A3+D4 F3+A3+D4 E3+Bb3+D4 G3+Bb3+D4 G3+Bb3+C#4
"""

SONG = """
Bb3:2 A3 G3 | D4:3 C4:.5 Bb3:.5 | A3:2 C4 E4 | D4:3 - |
Bb3:1.5 A3:.5 G3:2 | E3 G3 Bb3 A3 | G3:2 Bb3 D4 | C#4:3 -
"""
SONG_BASS = "G2 C2 F2 Bb1 E2 A1 Eb2 A1"
SONG_CHORDS = """
D4+F4+A4 E4+G4+Bb4 E4+A4+C5 F4+A4+D5 D4+G4+Bb4 C#4+G4+E5 D4+G4+Bb4 E4+G4+Bb4
"""
GLINTS = "-:4 | -:4 | -:4 | -:2 A5:.5 F5:.5 E5 | -:4 | -:4 | -:4 | -:2 Bb5:.5 A5:.5 E5"
CELLO_ENTRY = "-:2 E3 A3"
CELLO_BELOW = """
D4:3 - | A3:4 | F3:2 G3 A3 | B3:3 - | Bb3:2 A3:2 | G3:3 - | Bb2:2 D3 E3 | C#3:3 -
"""


def music_night(rng: Rng) -> Signal:
    roots = f"{LAMENT_BASS} {SONG_BASS} {LAMENT_BASS}".split()
    chords = f"{LAMENT_CHORDS} {SONG_CHORDS} {LAMENT_CHORDS}".split()
    left = []
    for bar, (root, chord) in enumerate(zip(roots, chords, strict=True)):
        left += read(f"{root}:4", 4, bar)
        rhythm = f"-:1.5 {chord}:2.5" if bar % 2 else f"- {chord}:3"
        left += read(rhythm, 4, bar, 0.85)
    right = read(TUNE, 4, 0) + read(GLINTS, 4, 8, 0.8) + read(TUNE_AGAIN, 4, 16)
    cello = read(CELLO_ENTRY, 4, 7, 0.8) + read(SONG, 4, 8)
    cello += read(CELLO_BELOW, 4, 16, 0.75)
    parts = [
        Part(right, 0, level=0, pan=0.15, held=1.15, velocity=62),
        Part(left, 0, level=-3.5, pan=-0.05, velocity=52),
        Part(cello, 42, level=0, pan=-0.35, held=1.02, velocity=70, swells=True),
    ]
    return play(rng, parts, PULSE, room=2.8, wet=0.55)

"""A polka in C with one short leg (2+2+3), for what is left of the town band."""

from dsp import Rng, Signal
from notation import Note, read, shift
from players import Part, Pulse, play

# A beat is a quaver.
PULSE = Pulse(tempo=200, metre=7, bars=32)

SET_UP = """
G4:.5 F#4:.5 G4 E5 - C5:2 - | B4:.5 C5:.5 D5 C5 G4 E4:2 - |
F4:.5 E4:.5 F4 D5 - B4:2 - | A4:.5 B4:.5 A4 Ab4 G4 -:3
"""
PUNCH_LINE = """
A4:.5 G#4:.5 A4 G5 - E5:2 C#5 | F5:.5 E5:.5 F5 D5 C5 Ab4:3 |
G4:.5 A4:.5 B4 D5 F5 Eb5:2 D5 | C5 -:6
"""
TUNE = f"{SET_UP} | {PUNCH_LINE}"
SECOND = """
E4:.5 D#4:.5 E4 G4 - E4:2 - | G4:.5 A4:.5 B4 G4 E4 C4:2 - |
D4:.5 C#4:.5 D4 F4 - D4:2 - | F4:.5 G4:.5 F4 F4 D4 -:3 |
C#4:.5 C4:.5 C#4 C#5 - G4:2 E4 | Ab4:.5 G4:.5 Ab4 F4 Ab4 F4:3 |
D4:.5 F4:.5 G4 B4 D5 B4:2 F4 | E4 -:6
"""
HECKLES = """
-:7 | -:5 G5:.5 F#5:.5 G5 | -:7 | -:4 F5:.5 D5:.5 B4 G4 |
-:7 | -:4 C6:.5 B5:.5 C6 - | -:7 | -:2 G4 Bb4 C5 D5 E5
"""
# The accordion remembers a full square.
TRIO = """
A4+F5:4 G4+E5:2 F4+D5 | E4+C5:4 G4+E5:3 | B4+D5:2 C5+E5:2 D5+F5:3 | C5+E5:5 -:2 |
C5+A5:4 B4+G5:2 A4+F5 | Ab4+F5:4 Ab4+C5:3 | F#4+C5:2 A4+D5:2 C5+Eb5:3 | B4+D5:2 -:5
"""
TRIO_BELOW = """
-:7 | -:2 G3 A3 C4:3 | B3:4 G3:3 | -:2 G3 C4 E4 G4 E4 |
F4:4 C4:3 | D4:4 F4:3 | D4:4 A3:3 | G3:2 -:5
"""

TUNE_CHORDS = "C C G7 G7 A7 Fm G7 C"
TRIO_CHORDS = "F C G7 C F Fm D7 G7"
# The two bass notes, and the chord between them.
CHORDS = {
    "C": ("C2", "G2", "G3+C4+E4"),
    "G7": ("G2", "D2", "G3+B3+F4"),
    "A7": ("A2", "E2", "G3+C#4+E4"),
    "F": ("F2", "C2", "A3+C4+F4"),
    "Fm": ("F2", "D2", "Ab3+C4+F4"),
    "D7": ("D2", "A2", "F#3+C4+D4"),
}
# Where the others stop, the tuba has not noticed.
TUBA_ALONE = {
    7: "C2 - G2 - A2 Bb2 B2",
    23: "G2 -:3 G2 - -",
    31: "C2 -:3 G2 F2 D2",
}
TUBA_TUNE = range(24, 28)


def music_town(rng: Rng) -> Signal:
    tuba = shift(read(SET_UP, 7, TUBA_TUNE.start, 1.1), -24)
    offbeats: list[Note] = []
    spoons: list[Note] = []
    form = f"{TUNE_CHORDS} {TUNE_CHORDS} {TRIO_CHORDS} {TUNE_CHORDS}"
    for bar, name in enumerate(form.split()):
        root, fifth, chord = CHORDS[name]
        if bar in TUBA_ALONE:
            tuba += read(TUBA_ALONE[bar], 7, bar)
        elif bar in TUBA_TUNE:
            offbeats += read(f"-:6 {chord}", 7, bar, 0.8)
        elif 16 <= bar < 24:
            tuba += read(f"{root}:3 - {fifth}:2 -", 7, bar, 0.85)
            offbeats += read(f"-:2 {chord}:2 - {chord} {chord}", 7, bar, 0.75)
        else:
            tuba += read(f"{root} - {fifth} - {root}:2 -", 7, bar)
            offbeats += read(f"- {chord} - {chord} -:2 {chord}", 7, bar)
        if 8 <= bar < 16 or 24 <= bar < 31:
            spoons += read("-:4 G4 - C4", 7, bar)

    clarinet = read(TUNE, 7, 0) + read(HECKLES, 7, 8, 0.9)
    clarinet += read(TRIO_BELOW, 7, 16, 0.8) + read(PUNCH_LINE, 7, 28, 0.9)
    accordion = read(TUNE, 7, 8) + read(SECOND, 7, 8, 0.8) + read(TRIO, 7, 16, 0.95)
    parts = [
        Part(clarinet, 71, level=0, pan=0.3, held=0.82, velocity=76),
        Part(accordion, 21, level=0, pan=-0.3, held=0.88, swells=True),
        Part(offbeats, 21, level=-9, pan=-0.2, held=0.45, velocity=64),
        Part(tuba, 58, level=-3, pan=0.05, held=0.75, velocity=84),
        Part(spoons, 115, level=-18, pan=0.55, velocity=64),
    ]
    return play(rng, parts, PULSE, room=1.9, wet=0.42)

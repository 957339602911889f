"""Ana's theme in G minor: a cello asks, horns answer, and then the whole valley."""

from dsp import Rng, Signal
from music_ana import ANSWER, QUESTION
from notation import Note, read, shift, swell
from players import Part, Pulse, play

PULSE = Pulse(tempo=68, metre=3, bars=32)

MINOR_QUESTION = QUESTION.replace("B", "Bb").replace("E", "Eb").replace("F#", "F")
MINOR_ANSWER = ANSWER.replace("B", "Bb").replace("E", "Eb")
# The theme's first three notes climb, a step at a time.
CLIMB = """
G4:.5 Bb4:.5 Eb5:2 | D5 Bb4:2 | Ab4:.5 C5:.5 F5:2 | Eb5 C5:2 |
C5:.5 Eb5:.5 G5:2 | C5:.5 Eb5:.5 Ab5:2 | C#5:.5 G5:.5 Bb5:2 | A5:2 F#5
"""
CLIMB_BELOW = "Bb3:3 | F4:2 D4 | C4:3 | C4:2 Eb4 | Eb4:3 | Eb4:2 C4 | C#4:3 | D4:3"
DESCANT = "D5:3 | Bb4:2 G4 | Bb4:2 G5 | Eb5:3 | D5:3 | C5:2 A4 | Bb4:3 | -:3"
ZITHER = "-:1.5 D5:.5 Bb4:.5 G4:.5"
LAST_WORD = "Bb4:.5 D5:.5 A5:2"

QUESTION_CHORDS = "Gm Eb/G Cm/G Gm Cm Eb Cm/A D"
ANSWER_CHORDS = "Gm Eb Eb Cm/A Gm/D D7 Gm Gm"
CLIMB_CHORDS = "Eb Bb/D Fm Ab Cm Ab Eb7 D"
# The bass note, and the chord above it.
CHORDS = {
    "Gm": ("G1", "G3+Bb3+D4"),
    "Gm/D": ("D2", "G3+Bb3+D4"),
    "Eb": ("Eb2", "G3+Bb3+Eb4"),
    "Eb/G": ("G1", "G3+Bb3+Eb4"),
    "Eb7": ("Eb2", "G3+Bb3+C#4"),
    "Cm": ("C2", "G3+C4+Eb4"),
    "Cm/G": ("G1", "G3+C4+Eb4"),
    "Cm/A": ("A1", "G3+C4+Eb4"),
    "D": ("D2", "F#3+A3+D4"),
    "D7": ("D2", "F#3+A3+C4"),
    "Bb/D": ("D2", "F3+Bb3+D4"),
    "Fm": ("F2", "F3+Ab3+C4"),
    "Ab": ("Ab1", "Ab3+C4+Eb4"),
}
ARC = {0: 0.68, 7: 0.72, 10: 0.86, 16: 0.76, 23: 1.1, 27: 1.15, 30: 0.9, 32: 0.66}


def _timpani() -> list[Note]:
    notes = read("G2:3", 3, 0, 0.9) + read("G2:3", 3, 8)
    for bar, drum in enumerate(["Eb2", "D2", "F2", "Ab2", "C3", "Ab2", "Eb2"], 16):
        notes += read(f"{drum}:.5 {drum}:2.5", 3, bar, 0.85)
    notes += swell(read("D2:.125 " * 24, 3, 23), 3, {23: 0.45, 24: 1.1})
    tread = "G2:2.5 G2:.5 | Eb2:3 | Eb2:2.5 Eb2:.5 | A2:3 | D2:3 | D2:2 D2 | G2:3"
    return notes + read(tread, 3, 24)


def music_title(rng: Rng) -> Signal:
    basses: list[Note] = []
    strings: list[Note] = []
    choir: list[Note] = []
    form = f"{QUESTION_CHORDS} {ANSWER_CHORDS} {CLIMB_CHORDS} {ANSWER_CHORDS}"
    for bar, name in enumerate(form.split()):
        root, chord = CHORDS[name]
        basses += read(f"{root}:3", 3, bar)
        strings += read(f"{chord}:3", 3, bar, 0.85 if bar < 8 else 1)
        if 20 <= bar < 31:
            choir += read(f"{chord}:3", 3, bar)
    basses += shift(basses[8:31], 12)
    choir += shift(choir, 12)

    cello = shift(read(MINOR_QUESTION, 3, 0), -12)
    horns = shift(read(MINOR_ANSWER, 3, 8) + read(MINOR_ANSWER, 3, 24), -12)
    horns += read(CLIMB_BELOW, 3, 16, 0.85)
    violins = read(DESCANT, 3, 8, 0.75) + read(CLIMB, 3, 16) + read(MINOR_ANSWER, 3, 24)
    zither = read(ZITHER, 3, 3) + read(ZITHER, 3, 15) + read(LAST_WORD, 3, 31)
    bell = [note for bar in (0, 4, 24, 30) for note in read("G4:3", 3, bar)]
    parts = [
        Part(cello, 42, level=-3, pan=-0.25, held=1.03, velocity=76, swells=True),
        Part(swell(horns, 3, ARC), 60, level=-0.5, pan=0.3, velocity=88, swells=True),
        Part(swell(violins, 3, ARC), 48, level=0, pan=-0.35, held=1.04, velocity=88),
        Part(swell(strings, 3, ARC), 49, level=-5, pan=0.2, held=1.02),
        Part(swell(basses, 3, ARC), 48, level=-4, pan=0.05, held=1.02),
        Part(swell(choir, 3, ARC), 52, level=-5, pan=-0.05),
        Part(swell(_timpani(), 3, ARC), 47, level=-6, pan=0.1, velocity=92),
        Part(zither, 15, level=-12, pan=0.45, held=2),
        Part(bell, 14, level=-13, pan=-0.5, held=2),
    ]
    return play(rng, parts, PULSE, room=3.2, wet=0.6)

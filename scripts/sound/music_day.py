"""An Alpine waltz in G, soured by its minor fourth. Four strains: A A B A."""

from dsp import Rng, Signal
from notation import Note, read
from players import Part, Pulse, play

PULSE = Pulse(tempo=128, metre=3, bars=64, lilt=0.05)

TUNE = """
B4:1.5 A4:.5 G4 | D5:2 B4 | E5:1.5 D5:.5 C5 | D5:2 B4 |
C5:1.5 B4:.5 A4 | F#4 A4 D5 | C5 B4:1.5 G4:.5 | A4:2 G4:.5 A4:.5 |
B4:1.5 A4:.5 G4 | F#5:2 D#5 | G5:1.5 F#5:.5 E5 | Eb5:2 C5 |
B4 D5 G4 | B4:1.5 A4:.5 F#4 | G4:3 | -:3
"""
# The second voice of Alpine singing, a third or a sixth below.
SECOND = """
G4:1.5 F#4:.5 D4 | B4:2 G4 | C5:1.5 B4:.5 G4 | B4:2 G4 |
E4:1.5 D4:.5 C4 | D4 F#4 A4 | E4 D4:1.5 B3:.5 | F#4:2 E4:.5 F#4:.5 |
G4:1.5 F#4:.5 D4 | A4:2 F#4 | B4:1.5 A4:.5 G4 | G4:2 Eb4 |
D4 G4 B3 | D4:1.5 C4:.5 C4 | B3:3 | -:3
"""
TRIO = """
E5:2 B4:.5 E5:.5 | E5 C5 A4 | D5:2 A4:.5 D5:.5 | D5 B4 G4 |
C5:1.5 D5:.5 E5 | E5:1.5 C5:.5 A4 | C5 B4:2 | - B4:.5 C#5:.5 D#5 |
E5 G5:1.5 F#5:.5 | E5 D5 B4 | C5 E5 A5 | G5:2 Eb5 |
D5:1.5 B4:.5 G4 | A4 C#5 E5 | D5:3 | - C5 A4
"""
TRIO_COUNTER = """
G4:3 | A4 E4:2 | F#4:3 | G4 D4:2 | E4:3 | C4:2 E4 | D#4:3 | F#4:2 - |
G4:2 B4 | G#4:3 | A4:2 C5 | C5:2 G4 | G4:2 D4 | E4:2 G4 | F#4:2 E4 | D4:2 -
"""
ANSWERS = """
-:3 | -:3 | -:3 | - G5:.5 A5:.5 B5 | -:3 | -:3 | -:3 | - D5:.5 F#5:.5 A5 |
-:3 | -:3 | -:3 | - G5 Eb5 | D5:3 | -:3 | - B4:.5 D5:.5 G5 | B5 G5 D5
"""
PICKUP = "- D4 G4:.5 A4:.5"

TUNE_CHORDS = "G G/B C G Am D7 G D7 G B7 Em Cm G/D D7 G G/D"
TRIO_CHORDS = "Em Am D7 G C Am/F# B7 B7/F# Em E7 Am Cm G/D A7 D7 D7/F#"
# The bass note, and the chord that follows it.
CHORDS = {
    "G": ("G2", "G3+B3+D4"),
    "G/B": ("B1", "G3+B3+D4"),
    "G/D": ("D2", "G3+B3+D4"),
    "C": ("C2", "G3+C4+E4"),
    "Cm": ("C2", "G3+C4+Eb4"),
    "Am": ("A1", "A3+C4+E4"),
    "Am/F#": ("F#2", "A3+C4+E4"),
    "A7": ("A1", "G3+C#4+E4"),
    "D7": ("D2", "F#3+A3+C4"),
    "D7/F#": ("F#2", "A3+C4+D4"),
    "B7": ("B1", "F#3+A3+D#4"),
    "B7/F#": ("F#2", "A3+B3+D#4"),
    "Em": ("E2", "G3+B3+E4"),
    "E7": ("E2", "G#3+B3+D4"),
}
# The bass walks out of the last bar of each strain.
WALKS = {15: "D2 E2 F#2", 31: "G2:2 F#2", 47: "D2 E2 F#2", 63: "D2:2 F#2"}


def music_day(rng: Rng) -> Signal:
    bass: list[Note] = []
    guitar: list[Note] = []
    bellows: list[Note] = []
    form = f"{TUNE_CHORDS} {TUNE_CHORDS} {TRIO_CHORDS} {TUNE_CHORDS}"
    for bar, name in enumerate(form.split()):
        root, chord = CHORDS[name]
        bass += read(WALKS.get(bar, f"{root}:2 -"), 3, bar)
        if 32 <= bar < 40:
            low, middle, high = chord.split("+")
            guitar += read(f"{low}:.5 {middle}:.5 {high} {middle}", 3, bar, 1.2)
        else:
            guitar += read(f"- {chord}:.75 -:.25 {chord}:.5 -:.5", 3, bar)
        if 8 <= bar < 15 or 24 <= bar < 31:
            bellows += read(f"{chord}:3", 3, bar)

    zither = read(TUNE, 3, 0) + read(SECOND, 3, 0, 0.72) + read(ANSWERS, 3, 16, 0.85)
    zither += read(TUNE, 3, 48, 0.85) + read(PICKUP, 3, 63, 0.9)
    clarinet = read(PICKUP, 3, 15) + read(TUNE, 3, 16)
    clarinet += read(TRIO_COUNTER, 3, 32, 0.75) + read(TUNE, 3, 48)
    accordion = read(TRIO, 3, 32) + read(SECOND, 3, 48, 0.8)
    parts = [
        Part(zither, 25, level=0, pan=-0.3, held=1.25, velocity=88),
        Part(clarinet, 71, level=0, pan=0.25, held=0.98, velocity=72, swells=True),
        Part(accordion, 21, level=-1, pan=-0.1, held=0.95, swells=True),
        Part(bellows, 21, level=-12, pan=0.1, held=0.97, velocity=60),
        Part(guitar, 24, level=-7, pan=0.45, velocity=66),
        Part(bass, 32, level=-5, pan=0, held=0.9, velocity=88),
    ]
    return play(rng, parts, PULSE, room=1.6, wet=0.4)

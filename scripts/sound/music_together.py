"""Ana's theme as a harvest song in D and 6/8. Flute and fiddle go halves on it."""

from dsp import Rng, Signal
from figures import accompany, beat, tremolo
from notation import Note, read, shift, swell
from players import Part, Pulse, play

# The beat is a quaver. The score is in her own key, and sounds a fourth lower.
PULSE = Pulse(tempo=208, metre=6, bars=40)
TO_D = -5

# She reaches up, he comes down, and then neither has to go alone.
FLUTE = """
B4 D5 A5:4 | -:6 | G4 C5 F#5:4 | -:6 | C5 E5 B5:4 | -:6 | D5:3 E5:2 G5 | B5:2 A5:4
"""
FIDDLE = """
-:6 | G5:2 E5:4 | -:6 | E5:2 D5:4 | -:6 | A5:2 G5 E5:3 | B4:3 C5:2 E5 | G5:2 F#5:4
"""
ANSWER = """
B4 D5 A5:4 | G5:2 E5:4 | E5 G5 D6:4 | C6:2 A5:4 |
B5:3 G5:2 D5 | E5:3 C5:2 F#5 | A5:2 G5:4 | -:3 D5 E5 F#5
"""
BESIDE = """
G4 B4 D5:2 C5 D5 | B4:2 G4:2 A4 B4 | C5 E5 G5:2 F#5 G5 | E5:2 C5:2 D5 E5 |
D5:3 B4:2 G4 | C5:3 A4:3 | C5:2 B4:4 | -:3 B4 C5 D5
"""
DANCE = """
G5 E5 C5 E5 G5 C6 | B5:2 G5 D5:3 | F#5 D5 A4 D5 F#5 B5 | A5:2 G5 E5:3 |
E5 G5 D6 C6:2 A5 | D5 G5 C6 B5:2 G5 | C#5 E5 B5 A5:2 G5 | F#5:2 E5 D5:3
"""
# The two notes that always fell now rise, and the twins end on one note.
HOME = """
B4 D5 A5:4 | G5:2 B5:4 | C5 E5 B5:4 | A5:2 C6:4 | B5:3 G5:2 D5 | E5:3 F#5:3 | G5:6
"""
HOME_BESIDE = """
-:3 G4 B4 D5 | E5:6 | -:3 E4 G4 C5 | E5:6 | D5:3 B4:3 | C5:3 A5:3 | G5:6
"""
SEED_RAIN = "-:2 D6 B5 G5 D6 | B5 G5 D5 G5:3"

QUESTION_CHORDS = "G Em C G/B Am Em G/D D"
ANSWER_CHORDS = "G Em C Am G/D D7 G G"
DANCE_CHORDS = "C G/B D Em Am G/B A D"
# Two bass notes, and three above them.
CHORDS = {
    "G": "G2 D3 G3 B3 D4",
    "G/B": "B2 D3 G3 D4 G4",
    "G/D": "D3 D2 G3 B3 D4",
    "Em": "E2 B2 G3 B3 E4",
    "C": "C3 G2 G3 C4 E4",
    "Am": "A2 E3 A3 C4 E4",
    "A": "A2 C#3 A3 C#4 E4",
    "D": "D3 A2 A3 D4 F#4",
    "D7": "D3 A2 A3 C4 F#4",
}
ARC = {0: 0.95, 8: 0.92, 16: 0.98, 24: 1.02, 29: 1.02, 33: 0.92, 40: 0.9}


def _played(notes: list[Note], octaves: int = 0) -> list[Note]:
    return shift(swell(notes, 6, ARC), TO_D + 12 * octaves)


def music_together(rng: Rng) -> Signal:
    feast = f"{DANCE_CHORDS} {ANSWER_CHORDS}"
    form = f"{QUESTION_CHORDS} {ANSWER_CHORDS} {feast} {ANSWER_CHORDS}"
    guitar = accompany("{0} {2} {3} {4} {3} {2}", CHORDS, form, 6, 0)
    bass = accompany("{0}:6", CHORDS, ANSWER_CHORDS, 6, 8)
    bass += accompany("{0}:3 {1}:3", CHORDS, feast, 6, 16)
    bass += accompany("{0}:6", CHORDS, ANSWER_CHORDS, 6, 32)
    squeeze = "- {2}+{3}+{4}:2 - {2}+{3}+{4}:2"
    accordion = accompany(squeeze, CHORDS, feast, 6, 16)
    strings = accompany("{2}+{3}+{4}:6", CHORDS, f"{ANSWER_CHORDS} G Em C Am", 6, 24)

    flute = read(FLUTE, 6, 0) + read(ANSWER, 6, 8) + read(DANCE, 6, 16)[9:]
    flute += read(BESIDE, 6, 24)[:-3] + read(HOME, 6, 32)
    fiddle = read(FIDDLE, 6, 0) + read(BESIDE, 6, 8) + read(DANCE, 6, 16)
    fiddle += read(ANSWER, 6, 24)[:-3] + read(HOME_BESIDE, 6, 32)
    tamburica = tremolo(read(ANSWER, 6, 24)[:-3], 1 / 3)
    chimes = read(SEED_RAIN, 6, 14) + read(SEED_RAIN, 6, 30) + read(SEED_RAIN, 6, 38)
    drums = beat(6, range(16, 31), hand="X..x.o", jingle="..o..x")
    parts = [
        Part(_played(flute), 73, level=-1, pan=-0.35, held=0.98, swells=True),
        Part(_played(fiddle), 40, level=-1, pan=0.35, held=1.02, swells=True),
        Part(_played(guitar), 25, level=-6, pan=-0.15, held=2.2, velocity=70),
        Part(_played(bass), 32, level=-6, pan=0, held=0.9),
        Part(_played(accordion, 1), 21, level=-10, pan=0.5, held=0.7, velocity=68),
        Part(_played(strings, 1), 49, level=-9, pan=0.1, held=1.02),
        Part(_played(tamburica), 24, level=-8, pan=-0.55),
        Part(_played(chimes, 1), 9, level=-16, pan=0.55, held=2, velocity=60),
        Part(drums, 0, level=-13, pan=0.2, drums=True),
    ]
    return play(rng, parts, PULSE, room=1.8, wet=0.42)

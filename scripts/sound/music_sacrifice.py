"""Ana's theme as a hymn in E flat and 4/4. A horn takes her place, and falls silent."""

from dsp import Rng, Signal
from figures import accompany
from notation import Note, read, shift, swell
from players import Part, Pulse, play

# The score is in her own key, and sounds a third lower.
PULSE = Pulse(tempo=56, metre=4, bars=16, rubato=0.03)
TO_E_FLAT = -4

HYMN = """
B3 D4 A4:2 | G4:2 E4:2 | G3 C4 F#4:2 | E4:2 D4:2 |
C4 E4 B4:2 | A4:1.5 G4:.5 E4:2 | D4:1.5 Eb4:.5 G4:2 | B3:2 A3:2
"""
# He carries her as far as the top of the tune. She has to finish it.
UNDERNEATH = "D4:2 F#4:2 | G4:4 | G4:2 B4:2 | C5:2 F#4:2 | G4:3 -"
OBOE = """
B4 D5 A5:2 | G5:2 E5:2 | E5 G5 D6:2 | C6:2 A5:2 |
B5:2 G5 D5 | Eb5:2 C5 F5 | A5:2 G5:2
"""
KNELL = "G4:4"

# Two chords to a bar, over a bass that walks down.
HYMN_CHORDS = "G D/F# Em C C D/C C G/B Am Em Am/C C Cm Cm/Eb G/D D"
LAST_CHORDS = "G Bm Em C C G/B Am D7 G/D G/B Cm F G G Cm/G Cm/G"
CHORDS = {
    "G": "G2 B3 D4 G4",
    "G/B": "B2 B3 D4 G4",
    "G/D": "D2 B3 D4 G4",
    "D": "D2 A3 D4 F#4",
    "D7": "D2 A3 C4 F#4",
    "D/F#": "F#2 A3 D4 A4",
    "D/C": "C2 A3 D4 F#4",
    "Em": "E2 B3 E4 G4",
    "C": "C2 C4 E4 G4",
    "Cm": "C2 C4 Eb4 G4",
    "Cm/Eb": "Eb2 C4 Eb4 G4",
    "Cm/G": "G2 C4 Eb4 G4",
    "Am": "A2 C4 E4 A4",
    "Am/C": "C2 A3 E4 A4",
    "Bm": "B2 B3 D4 F#4",
    "F": "F2 C4 F4 A4",
}
ARC = {0: 0.92, 4: 0.95, 7: 0.88, 11: 1.0, 12: 0.97, 13: 0.9, 16: 0.88}


def _played(notes: list[Note], octaves: int = 0) -> list[Note]:
    return shift(swell(notes, 4, ARC), TO_E_FLAT + 12 * octaves)


def music_sacrifice(rng: Rng) -> Signal:
    form = f"{HYMN_CHORDS} {LAST_CHORDS}"
    organ = accompany("{1}+{2}+{3}:2", CHORDS, form, 2, 0)
    basses = accompany("{0}:2", CHORDS, form, 2, 0)
    # The dead remember their names, and join in halfway through his verse.
    choir = accompany("{1}+{2}+{3}:2", CHORDS, " ".join(form.split()[8:26]), 2, 8)
    rain = accompany("{3}:.5 {2}:.5 {1}:.5 {2}:.5", CHORDS, LAST_CHORDS, 2, 16)
    horn = read(HYMN, 4, 0) + read(UNDERNEATH, 4, 8)
    bell = [note for bar in (0, 12, 14) for note in read(KNELL, 4, bar)]
    oboe = read(OBOE, 4, 8)
    parts = [
        Part(_played(horn), 60, level=0, pan=0.25, held=1.02, velocity=84, swells=True),
        Part(_played(oboe), 68, level=-1, pan=-0.3, held=1.02, swells=True),
        Part(_played(organ), 19, level=-10, pan=0, velocity=64),
        Part(_played(basses, 1), 48, level=-6, pan=0.1, held=1.03),
        Part(_played(basses), 43, level=-9, pan=0.2, held=1.02, velocity=70),
        Part(_played(choir), 52, level=-4, pan=-0.1, held=1.03),
        Part(_played(rain, 1), 46, level=-9, pan=-0.5, held=2.5, velocity=66),
        Part(_played(bell), 14, level=-13, pan=0.5, held=1.5),
    ]
    return play(rng, parts, PULSE, room=3.8, wet=0.65)

"""A funeral march in C minor for organ and choir, that will not stay at a walk.

The hymn grows out of the first notes of the Dies irae. Between its verses three bells
are chimed in the interlocking patterns of pritrkavanje, as if for a feast day.
"""

from dsp import Rng, Signal
from figures import accompany, beat, run
from notation import read, shift
from players import Part, Pulse, play

PULSE = Pulse(tempo=115.2, metre=4, bars=24, rubato=0)

HYMN = """
Eb5 D5 Eb5 C5 | D5 Bb4 C5:2 | Eb5:.75 Eb5:.25 F5 Ab5 F5 | G5:1.5 F5:.5 D5:2 |
G5 F5 G5 Eb5 | F5:.75 Eb5:.25 C5 Ab5:2 | F5 Db5 F5:.75 Eb5:.25 Db5 | D5:1.5 C5:.5 B4:2
"""
CHIMES = """
C4 G4 Eb4 G4 C4 G4:.25 G4:.25 Eb4 G4 | C4 Ab4 Eb4 Ab4 C4 Ab4:.25 Ab4:.25 Eb4 Ab4 |
C4 Ab4:.25 Ab4:.25 F4 Ab4 C4 Ab4:.25 Ab4:.25 F4 Ab4 | D4 G4:.25 G4:.25 D4 G4 D4 G4 G4:1
"""
# The dead answer their bishop.
RESPONSE = "C3:1.5 C3:.5 G3:2 | Ab3:1.5 G3:.5 Eb3:2 | F3 Ab3 C4 Db4 | B3:2 G3:2"

CHIME_CHORDS = "Cm Ab Fm G"
HYMN_CHORDS = "Cm Cm7 Fm G Cm Fm Db G"
CHORDS = {
    "Cm": "C2 G3 C4 Eb4 G4",
    "Cm7": "C2 G3 Bb3 Eb4 G4",
    "Ab": "Ab1 Ab3 C4 Eb4 Ab4",
    "Fm": "F2 Ab3 C4 F4 Ab4",
    "Db": "Db2 Ab3 Db4 F4 Ab4",
    "G": "G1 G3 B3 D4 G4",
}
TOCCATA = run("{4} {2} {3} {2} {4} {2} {3} {1} " * 2, 0.25)
TREAD = "{0} {0}:.75 {0}:.25 {0} {0}"


def music_horde_leader(rng: Rng) -> Signal:
    form = f"{CHIME_CHORDS} {HYMN_CHORDS} " * 2
    pedal = accompany(TREAD, CHORDS, form, 4, 0)
    manual = accompany("{1}+{2}+{3}:1.5 {1}+{2}+{3}:2.5", CHORDS, HYMN_CHORDS, 4, 4)
    manual += accompany(TOCCATA, CHORDS, CHIME_CHORDS, 4, 0)
    manual += shift(accompany(TOCCATA, CHORDS, HYMN_CHORDS, 4, 16), 12)
    manual += accompany("{1}+{2}+{3}:4", CHORDS, CHIME_CHORDS, 4, 12)
    first, second = read(HYMN, 4, 4), read(HYMN, 4, 16, 1.1)
    response = read(RESPONSE, 4, 12)
    choir = shift(first + second, -12) + shift(first, -24) + second + response
    trombones = response + shift(second, -12)
    bells = read(run(CHIMES, 0.5), 4, 0) + read(run(CHIMES, 0.5), 4, 12)
    bells += read("C4:4 | -:4 | F4:4 | G4:4 | C4:4 | F4:4 | Db4:4 | G4:4", 4, 4)

    kit = beat(4, range(24), kick="X.x.", floor="X...x..x")
    kit += beat(4, range(4, 12), snare="X..oX...X.ooX.o.")
    kit += beat(4, range(16, 24), snare="X.ooX.ooX.ooXoxo")
    kit += beat(4, [3, 15], snare="........ooooxxXX")
    kit += beat(4, [0, 4, 16, 20], crash="x")
    parts = [
        Part(choir, 52, level=1, pan=0, held=1.02, velocity=100),
        Part(manual, 19, level=-3, pan=-0.35, held=0.85, velocity=90),
        Part(shift(pedal, 12) + pedal, 19, level=-5, pan=0.1, held=0.7, velocity=96),
        Part(pedal, 43, level=-6, pan=0.15, held=0.7, velocity=104),
        Part(trombones, 57, level=-2.5, pan=0.25, velocity=98, swells=True),
        Part(bells, 14, level=-3, pan=0.45, held=2, velocity=96),
        Part(kit, 0, level=-3, pan=-0.05, velocity=100, drums=True),
    ]
    return play(rng, parts, PULSE, room=2.4, wet=0.42)

"""Ana's theme put to work, as the ground bass of a march in F minor. It gets out."""

from dsp import Rng, Signal
from figures import beat, run
from notation import Note, read, shift, swell
from players import Part, Pulse, play

PULSE = Pulse(tempo=84, metre=4, bars=24, rubato=0)

# Her leap of a fifth is cut to a tritone, and goes round six times.
GROUND = "Ab2:.75 C3:.25 Gb3:3 | F3 Db3:3 | F2:.75 Bb2:.25 E3:3 | Db3 C3:3"
SUBJECTS = """
F3+Ab3+C4 Gb3+Bb3+Db4:3 | F3+Bb3+Db4:4 | F3+Bb3+Db4 G3+Bb3+Db4:3 | G3+Bb3+E4 G3+C4+E4:3
"""
HOEING = run(
    """
    F3 F3 Gb3 Gb3 Db4 Gb3 Bb3 Gb3 | F3 F3 Bb3 F3 Db4 F3 Bb3 F3 |
    F3 F3 G3 G3 Db4 G3 Bb3 G3 | G3 G3 C4 G3 E4 G3 C4 E3
    """,
    0.5,
)
THRONE = """
C4:.75 C4:.25 Db4:2 Eb4 | F4:3 Db4:.75 F4:.25 | Bb4:2 G4:1.5 F4:.5 | E4:3 - |
F4:.75 Ab4:.25 Bb4:2 Db5 | Db5:1.5 C5:.5 Bb4:2 | Db5:.75 Db5:.25 E5:2 Db5 | Bb4 G4:3
"""
# Her own piano, with the fifth whole again.
HAIRPIN = """
F5:.5 Ab5:.5 Eb6:3 | Db6 Bb5:3 | Bb4:.5 Db5:.5 G5:3 | F5 E5:3 |
F5:.5 Ab5:.5 Eb6:3 | Db6 Bb5:2 F5 | Bb5:.5 Db6:.5 G6:3 | F6 E6 G6:2
"""
TREAD = "F2 Gb2:2 Gb2:.75 Gb2:.25 | Bb2:2 F2:2 | F2 G2:2 G2:.75 G2:.25 | C3:2 C3 C3"
ARC = {0: 0.98, 8: 0.95, 15: 1.04, 16: 0.72, 20: 0.78, 24: 0.92}


def _laps(score: str, *laps: int) -> list[Note]:
    return swell([note for lap in laps for note in read(score, 4, 4 * lap)], 4, ARC)


def music_dark_path(rng: Rng) -> Signal:
    ground = _laps(GROUND, *range(6))
    choir = _laps(SUBJECTS, 1, 2, 3, 5) + shift(_laps(SUBJECTS, 3), 12)
    throne = swell(read(THRONE, 4, 8), 4, ARC)
    piano = read(HAIRPIN, 4, 16) + shift(read(HAIRPIN, 4, 16, 0.8)[10:], -12)
    drums = beat(4, [*range(16), *range(20, 24)], kick="X...x...")
    drums += beat(4, [*range(4, 16), 22, 23], snare="....x..o....x.oo")
    drums += beat(4, range(8, 16), iron="..x...x.")
    drums += beat(4, [8, 12, 14], crash="x")
    drums += beat(4, range(16, 20), tick="..o..o.o")
    parts = [
        Part(ground + shift(ground, -12), 48, level=-1, pan=0.1, velocity=92),
        Part(_laps(GROUND, 0, 1, 2, 3), 70, level=-6, pan=-0.2, swells=True),
        Part(_laps(GROUND, 2, 3), 57, level=-3, pan=0.35, held=0.95, velocity=92),
        Part(choir, 53, level=-4, pan=-0.1),
        Part(_laps(HOEING, 1, 2, 3, 5), 45, level=-8, pan=-0.45, velocity=88),
        Part(throne, 61, level=-1, pan=-0.25, held=0.94, velocity=88, swells=True),
        Part(_laps(TREAD, 0, 2, 3), 47, level=-6, pan=0.15, velocity=90),
        Part(piano, 0, level=-3, pan=0.3, held=1.15, velocity=78),
        Part(swell(drums, 4, ARC), 0, level=-8, pan=0, velocity=88, drums=True),
    ]
    return play(rng, parts, PULSE, room=2.6, wet=0.5)

"""A lopsided charge in 7/8 (3+2+2), on the Istrian scale from F sharp.

Two sopile, the shawms of Istria, play in sixths and close on an octave, over a guitar
and whatever can be hit at a petrol station.
"""

from dsp import Rng, Signal
from figures import beat, run
from notation import Note, read, shift
from players import Part, Pulse, play

# A beat is a quaver.
PULSE = Pulse(tempo=300, metre=7, bars=32, rubato=0)

RIFF = """
F#2 F#2 F#2 G2:2 F#2 - | F#2 F#2 F#2 A2:2 G2:2 |
F#2 F#2 F#2 C3:2 Bb2 A2 | G2:3 A2 G2 F#2 E2
"""
CHARGE = """
A2 A2 A2 A2 A2 Bb2:2 | A2 A2 A2 A2 A2 G2:2 |
C3 C3 C3 C3 C3 Db3:2 | C3 C3 C3 Bb2:2 G2:2
"""
# He has run into something.
DAZED = "F#2:3 -:4 | G2:3 -:4 | F#2:3 -:2 C3:2 | G2 G2 G2 A2 A2 Bb2 C3"
TUNE = """
A5:3 G5 A5 Bb5:2 | A5:2 G5 A5:2 G5:2 | A5:3 C6:2 Bb5 A5 | G5:.5 A5:.5 G5:2 A5:2 G5:2 |
C6:3 Bb5 C6 Db6:2 | C6:2 Bb5 A5:2 Bb5:2 | A5:.5 Bb5:.5 A5 G5 A5:2 G5:2
"""
FRENZY = """
C6 Bb5 A5 C6:2 Bb5 A5 | C6 Db6 C6 A5:2 G5:2 | Eb6 Db6 C6 Eb6:2 Db6 C6 |
Eb6 E6 Eb6 Db6:2 Bb5:2 | C6:.5 Db6:.5 C6 Bb5 A5:4 | A5:.5 Bb5:.5 A5 G5 A5:2 Bb5:2 |
C6:3 Eb6:2 Db6:2 | C6 Bb5 A5 G5:4
"""
SIREN = "F#4:3 C5:4 | Db5:3 G4:4 | F#4:3 C5:4 | " + run("Db5 C5 " * 7, 0.5)


def _sopile(first_bar: int) -> tuple[list[Note], list[Note]]:
    tune, close = read(TUNE, 7, first_bar), read("F#5:7", 7, first_bar + 7)
    return tune + close, shift(tune, -9) + shift(close, -12)


def music_mutant_king(rng: Rng) -> Signal:
    form = [RIFF, RIFF, RIFF, CHARGE, CHARGE, DAZED, RIFF, RIFF]
    riff = read("|".join(form), 7, 0)
    (thin, thick), (thin_again, thick_again) = _sopile(4), _sopile(24)
    frenzy = read(FRENZY, 7, 12)
    thin += thin_again + shift(frenzy, -12)
    thick += thick_again + shift(frenzy, -21)
    brass = read(SIREN, 7, 20) + shift(thin_again, -12)

    limp = [*range(12), *range(24, 32)]
    kit = beat(7, limp, kick="Xxx..x.", snare="...X..o", iron="x.ox.x.")
    kit += beat(7, range(12, 20), kick="XxxXxx.", snare="..x..XX", cowbell="X..x.x.")
    kit += beat(7, range(20, 23), kick="X......", china="X......", iron="...x.xo")
    kit += beat(7, [23], snare="ooooxxxxxxXXXX", kick="X..X.X.")
    kit += beat(7, [3, 11, 19, 31], tom="......XxXx....", floor="..........XxXX")
    kit += beat(7, [0, 4, 12, 16, 24, 28], china="X......")
    parts = [
        Part(riff + shift(riff, 7), 30, level=-2, pan=-0.3, held=0.75, velocity=104),
        Part(shift(riff, -12), 34, level=-4, pan=0, held=0.85, velocity=104),
        Part(thin, 111, level=-1, pan=0.35, held=0.95, velocity=100),
        Part(thick, 68, level=-3, pan=0.1, held=0.95, velocity=100),
        Part(brass, 61, level=-3, pan=-0.15, held=0.9, velocity=100),
        Part(kit, 16, level=-1.5, pan=0.05, velocity=104, drums=True),
    ]
    return play(rng, parts, PULSE, room=1.1, wet=0.25)

"""The village band greets the dawn with the reapers' song, turned to G major."""

import numpy as np
from dsp import Rng, Signal
from notation import read, shift
from players import Part, Pulse, play

# The last four bars are silent, so that no echo wraps round to the start.
PULSE = Pulse(tempo=176, metre=3, bars=7, rubato=0)

TUNE = "D4:1.5 D4:.5 G4 | B4 A4:.5 B4:.5 C5:.5 F#5:.5 | G5:3"
BELOW = "B3:1.5 B3:.5 D4 | G4 F#4:.5 G4:.5 A4:.5 C5:.5 | B4:3"
CHORDS = "- G3+B3+D4 G3+B3+D4 | - F#3+C4+D4 F#3+C4+D4 | G3+B3+D4+G4:3"
BASS = "G2:2 - | D2:2 D2 | G1+G2:3"
DRUMS = "C2 F#3 F#3 | C2 D2:.5 D2:.5 D2:.25 D2:.25 D2:.25 D2:.25 | C2+A3:3"


def horde_broken(rng: Rng) -> Signal:
    thirds = read(TUNE, 3, 0) + read(BELOW, 3, 0, 0.9)
    parts = [
        Part(thirds, 56, level=0, pan=0, held=0.9, velocity=100),
        Part(shift(read(TUNE, 3, 0), 12), 71, level=-7, pan=0, held=0.9),
        Part(read(CHORDS, 3, 0), 21, level=-4, pan=0, held=0.8, velocity=92),
        Part(read(BASS, 3, 0), 58, level=-5, pan=0, held=0.85, velocity=96),
        Part(read(DRUMS, 3, 0), 0, level=-8, pan=0, velocity=92, drums=True),
    ]
    return np.asarray(play(rng, parts, PULSE, room=1.4, wet=0.35).mean(axis=0))

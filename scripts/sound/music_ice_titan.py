"""A glacier's stride in 3/2 and B minor, under a blizzard of semiquavers.

Horns call in the wide leaps of an Alpine yodel, and the far wall of the valley answers.
The chords move by thirds, like blocks of ice, and three steps climb Triglav's peaks.
"""

from dsp import Rng, Signal
from figures import accompany, beat, run
from notation import read, shift
from players import Part, Pulse, play

# A beat is a crotchet.
PULSE = Pulse(tempo=135, metre=6, bars=18, rubato=0)

CALL = """
B3:1.5 F#4:.5 D5:3 C#5 | Bb4:1.5 D4:.5 G4:4 | B3:1.5 F#4:.5 D5:2 E5 F#5 |
F5:1.5 A4:.5 D5:4 | D5:1.5 G4:.5 B4:2 C#5 D5 | C#5:1.5 F#4:.5 A#4:4
"""
VALLEY = """
-:6 | -:3 Bb5:.75 D5:.25 G5:2 | -:6 | -:3 F6:.75 A5:.25 D6:2 | -:6 |
-:3 C#6:.75 F#5:.25 A#5:2
"""
PEAKS = "G3:2 B3:2 E4:2 | G3:2 C4:2 Eb4:2 | G#3:2 B3:2 D#4:2 | A#3:2 C#4:2 F#4:2"

STORM_CHORDS = "Bm Gm"
CALL_CHORDS = "Bm Gm Bm Dm G F#"
PEAK_CHORDS = "Em Cm G#m F#"
CHORDS = {
    "Bm": "B2 F#2 B4 C#5 D5 F#5",
    "Gm": "G2 D3 Bb4 C#5 D5 G5",
    "Dm": "D3 A2 A4 D5 E5 F5",
    "G": "G2 D3 B4 C#5 D5 G5",
    "F#": "F#2 C#3 A#4 B4 C#5 F#5",
    "Em": "E2 B2 B4 E5 F#5 G5",
    "Cm": "C3 G2 C5 D5 Eb5 G5",
    "G#m": "G#2 D#3 B4 C#5 D#5 G#5",
}
SNOW = run("{5} {4} {3} {2} {3} {4} " * 4, 0.25)
STRIDE = run("{0}:1 {0} {0} " * 2 + "{1} {1} {1} {1}", 0.5)


def music_ice_titan(rng: Rng) -> Signal:
    form = f"{STORM_CHORDS} {CALL_CHORDS} {PEAK_CHORDS} {CALL_CHORDS}"
    snow = accompany(SNOW, CHORDS, form, 6, 0)
    stride = accompany(STRIDE, CHORDS, form, 6, 0)
    timpani = accompany("{0}:2 {0}:2 {1} {1}:.5 {1}:.5", CHORDS, form, 6, 0)
    gale = accompany("{2}+{5}:6", CHORDS, STORM_CHORDS, 6, 0)
    gale += accompany("{2}+{5}:6", CHORDS, PEAK_CHORDS, 6, 8)
    again, peaks = read(CALL, 6, 12, 1.1), read(PEAKS, 6, 8, 1.1)
    horns = read(CALL, 6, 2) + peaks + again + shift(again + peaks, -12)
    icicles = read(VALLEY, 6, 2) + read(VALLEY, 6, 12) + shift(peaks, 24)

    kit = beat(6, range(18), kick="X.x.x.", sleigh="xoooxoooxooo")
    kit += beat(6, range(8, 18), floor="X..xX..xX.xx")
    kit += beat(6, [0, 2, 8, 10, 12, 15], crash="x")
    kit += beat(6, [11], snare="ooooooooooooxxxxxxxxXXXX")
    parts = [
        Part(horns, 60, level=1.5, pan=-0.2, velocity=104, swells=True),
        Part(shift(again, 12), 48, level=-3, pan=0.2, velocity=100),
        Part(shift(snow, 12), 8, level=-6, pan=0.5, velocity=84),
        Part(icicles, 9, level=-7, pan=-0.55, held=1.5, velocity=84),
        Part(gale, 44, level=-5, pan=0.35, velocity=92),
        Part(
            stride + shift(stride, -12), 48, level=-2.5, pan=0.1, held=0.7, velocity=108
        ),
        Part(timpani, 47, level=-4, pan=-0.1, velocity=104),
        Part(kit, 0, level=-5, pan=0.05, velocity=96, drums=True),
    ]
    return play(rng, parts, PULSE, room=2.6, wet=0.42)

"""An Upper Carniolan polka in 2/4 and B flat minor, played with a tree trunk.

The trombones have the tune and the accordion scurries out of their way. The trio is
the king's own anthem, in G flat, and each boast ends with a knock on his crown.
"""

from dsp import Rng, Signal
from figures import accompany, beat, run
from notation import read, shift
from players import Part, Pulse, play

PULSE = Pulse(tempo=128, metre=2, bars=48, rubato=0)

STOMP = "Bb2 Bb2 | Bb2:.5 E3:.5 F3 | Bb2 Bb2 | F3:.5 E3:.5 Db3:.5 C3:.5"
TUNE = run(
    """
Bb3 F3 Bb3 Db4 | E4:.75 F4:.25 Db4 Bb3 | C4 C4:.25 Db4:.25 C4 A3 | F3:1 - F3 |
A3 F3 A3 C4 | Gb4:.75 F4:.25 Eb4 C4 | Db4 Db4:.25 Eb4:.25 Db4 C4 | Bb3:1 - F3 |
Bb3 F3 Bb3 Db4 | F4:.75 Ab4:.25 F4 D4 | Eb4 Gb4 Bb4:1 | Gb4 F4:.25 Eb4:.25 Bb3:1 |
F4 F4 Db4 Bb3 | E4 E4 Db4 Bb3 | F4 Eb4:.25 Db4:.25 C4 A3 | Bb3 Bb2 -:1
""",
    0.5,
)
SCURRY = run(
    """
-:2 | -:2 | -:2 | F5 Gb5 F5 E5 F5 A5 C6:.5 | -:2 | -:2 | -:2 |
Bb5 A5 Bb5 F5 Db5 F5 Bb4:.5
""",
    0.25,
)
ANTHEM = """
Db4+Bb4:1.5 Db4+Bb4:.5 | Gb4+Db5 Db4+Bb4 | Eb4+B4:1.5 Gb4+Eb5:.5 | Gb4+Db5:2 |
F4+Ab4:1.5 Gb4+Bb4:.5 | Ab4+B4 Ab4+F5 | Bb4+Gb5 Gb4+E5 | A4+F5:2
"""
CROWN = "Bb4:2 | -:2 | -:2 | - Gb4 | -:2 | -:2 | -:2 | - F4"

STOMP_CHORDS = "Bbm Bbm Bbm F7"
TUNE_CHORDS = "Bbm Bbm F7 F7 F7 F7 Bbm Bbm Bbm Bb7 Ebm Ebm Bbm Gb7 F7 Bbm"
ANTHEM_CHORDS = "Gb Gb B Gb Db7 Db7 Gb7 F7"
# The bass note, the one that it swings to, and the chord between them.
CHORDS = {
    "Bbm": "Bb1 F1 F3+Bb3+Db4",
    "Bb7": "Bb1 D2 Ab3+Bb3+D4",
    "F7": "C2 F1 F3+A3+Eb4",
    "Ebm": "Eb2 Bb1 Gb3+Bb3+Eb4",
    "Gb": "Gb1 Db2 Gb3+Bb3+Db4",
    "Gb7": "Gb1 Db2 Gb3+Bb3+E4",
    "B": "B1 Gb1 Gb3+B3+Eb4",
    "Db7": "Db2 Ab1 F3+B3+Db4",
}


def music_troll_king(rng: Rng) -> Signal:
    form = f"{STOMP_CHORDS} {TUNE_CHORDS} {ANTHEM_CHORDS} {STOMP_CHORDS} {TUNE_CHORDS}"
    tuba = accompany("{0} {1}", CHORDS, form, 2, 0)
    offbeats = accompany(run("- {2} - {2}:.25 {2}:.25", 0.5), CHORDS, form, 2, 0)
    stomps = read(STOMP, 2, 0, 1.1) + read(STOMP, 2, 28, 1.1)
    first, again = read(TUNE, 2, 4), read(TUNE, 2, 32, 1.08)
    anthem = read(ANTHEM, 2, 20)
    trombones = stomps + first + again + shift(anthem, -12)
    reeds = read(SCURRY, 2, 4) + read(SCURRY, 2, 32) + anthem
    reeds += shift([note for note in first + again if note.beat % 56 >= 24], 12)
    grunts = stomps + shift(again, -12)
    crown = read(CROWN, 2, 20) + read("Bb4:2", 2, 0) + read("Bb4:2", 2, 28)
    club = read("|".join(["Bb2 F2"] * PULSE.bars), 2, 0)

    kit = beat(2, range(48), kick="XX")
    kit += beat(2, [*range(4, 20), *range(32, 48)], snare="..x...xo", hat="oxox")
    kit += beat(2, [*range(4), *range(28, 32)], floor="X.Xx")
    kit += beat(2, range(20, 28), snare="x.oox.o.")
    kit += beat(2, [3, 19, 31, 47], tom="....XxXX")
    kit += beat(2, [0, 4, 12, 20, 24, 28, 32, 36, 40, 44], crash="x")
    parts = [
        Part(trombones, 57, level=1, pan=0.2, held=0.8, velocity=108),
        Part(grunts, 67, level=-4, pan=-0.2, held=0.7, velocity=108),
        Part(shift(again, 12), 56, level=-4, pan=0.4, held=0.7, velocity=100),
        Part(reeds, 23, level=-2.5, pan=-0.35, held=0.88, velocity=96),
        Part(offbeats, 25, level=-7, pan=-0.45, held=0.6, velocity=96),
        Part(tuba, 58, level=-2, pan=0, held=0.6, velocity=108),
        Part(crown, 14, level=-7, pan=0.5, held=2, velocity=104),
        Part(club, 116, level=-6, pan=0.1, velocity=100),
        Part(kit, 0, level=-3, pan=0, velocity=104, drums=True),
    ]
    return play(rng, parts, PULSE, room=1.4, wet=0.3)

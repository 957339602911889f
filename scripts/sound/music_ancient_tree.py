"""A round dance under the linden, in 5/4 (3+2) and A Dorian, with nobody left to dance.

As in the midsummer songs of Bela krajina, the tune keeps to a few notes, and the second
group comes in before the first has finished. In the middle the roots have their say.
"""

from dsp import Rng, Signal
from figures import accompany, beat, run
from notation import read, shift
from players import Part, Pulse, play

PULSE = Pulse(tempo=175, metre=5, bars=28, rubato=0)

SONG = """
E5 E5:.5 D5:.5 E5 C5 B4 | A4:.5 B4:.5 C5 D5 B4:2 | E5 E5:.5 F#5:.5 G5 F#5 D5 | E5:5 |
A5 G5:.5 F#5:.5 E5 F#5 D5 | E5:.5 D5:.5 C5 E5 D5 B4 | C5 B4:.5 A4:.5 G4 B4:2 | A4:5
"""
ECHO = """
-:5 | -:5 | -:5 | - B4:.5 C5:.5 B4 G4 B4 |
A4:5 | -:5 | -:5 | - E5:.5 D5:.5 E5 C5 B4
"""
ROOTS = """
A2:2 Bb2 D3 F3 | E3:3 C3 A2 | Bb2:2 D3 F3 A3 | G#3:3 E3:2 |
A3:2 F3 C3 F3 | F#3:2 A3 D4 C4 | Bb3:2 A3 F3 D3 | E3:3 G#3 B3
"""

WAKING_CHORDS = "Am Am D Am"
SONG_CHORDS = "Am G G Em D Am Em Am"
ROOT_CHORDS = "Bb Am Bb E F D Bb E"
CHORDS = {
    "Am": "A2 E3 A3 C4 E4",
    "G": "G2 D3 G3 B3 D4",
    "Em": "E2 B2 G3 B3 E4",
    "E": "E2 B2 G#3 B3 E4",
    "D": "D2 A2 A3 D4 F#4",
    "F": "F2 C3 A3 C4 F4",
    "Bb": "Bb1 F2 Bb3 D4 F4",
}
TWIGS = run("{2} {4} {3} {4} {2} {4} {3} {2} {4} {3}", 0.5)


def music_ancient_tree(rng: Rng) -> Signal:
    form = f"{WAKING_CHORDS} {SONG_CHORDS} {ROOT_CHORDS} {SONG_CHORDS}"
    marimba = accompany(TWIGS, CHORDS, form, 5, 0)
    bass = accompany("{0}:1.5 {0}:.5 {1} {0} {1}", CHORDS, form, 5, 0)
    strum = "{2}+{3}+{4}"
    hammers = f"{strum}:2 {strum} {strum}:1.5 {strum}:.5"
    dulcimer = accompany(hammers, CHORDS, WAKING_CHORDS, 5, 0)
    dulcimer += shift(accompany(TWIGS, CHORDS, ROOT_CHORDS, 5, 12), 12)
    dulcimer += accompany(hammers, CHORDS, SONG_CHORDS, 5, 20)
    pipe = read(SONG, 5, 4) + shift(read(SONG, 5, 20), 12)
    women = read(ECHO, 5, 4, 0.9) + read(SONG, 5, 20) + read(ECHO, 5, 20, 0.9)
    roots = read(ROOTS, 5, 12, 1.1)
    drone = accompany("{0}+{1}:5", CHORDS, SONG_CHORDS, 5, 20)

    kit = beat(5, range(28), floor="X..x..X...", hand="..x.xo..xo", shaker="xoxoxoxoxo")
    kit += beat(5, range(4, 28), tock="....x...x.", kick="X..x.")
    kit += beat(5, range(12, 20), tom="X.oxx.X.xx")
    kit += beat(5, range(20, 28), clap="..x.x", jingle="X.oo.oX.o.")
    kit += beat(5, [3, 11, 19], rattle="...X.")
    parts = [
        Part(pipe, 75, level=0, pan=0.25, held=0.92, velocity=100, swells=True),
        Part(women, 53, level=-1.5, pan=-0.25, velocity=96),
        Part(roots + drone, 42, level=-1, pan=0.15, velocity=100, swells=True),
        Part(roots, 70, level=-3, pan=-0.1, held=0.9, velocity=100),
        Part(marimba, 12, level=-4, pan=0.45, velocity=92),
        Part(dulcimer, 15, level=-4, pan=-0.45, velocity=92),
        Part(bass, 32, level=-4, pan=0, held=0.9, velocity=104),
        Part(kit, 8, level=-2, pan=0, velocity=100, drums=True),
    ]
    return play(rng, parts, PULSE, room=1.6, wet=0.35)

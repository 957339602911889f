"""Ana's theme on the operating table: a tritone from home, in C sharp minor and 11/8.

The notes are taken from her score, with a quaver cut out of every second bar. Her music
box plays them on a stretched tape, and a machine takes them over. The twins' sixths
become tritones, her first three notes stick, and the monitor goes flat.
"""

from dsp import Rng, Signal
from figures import accompany, beat
from music_ana import ANSWER, DUET, QUESTION
from notation import Note, midi_key, read, shift, swell
from players import Part, Pulse, play
from tape import warp

# A beat is a quaver.
PULSE = Pulse(tempo=264, metre=11, bars=20, rubato=0)
# Everything is written in her key of G, and then moved.
TRITONE = 6
FLATTENED = {midi_key(name) % 12 for name in ("B4", "E4")}

STUCK = """
Bb4 D5 A5:2 Bb4 D5 A5:2 Bb4 D5 A5 | B4 Eb5 Bb5:2 B4 Eb5 Bb5:2 B4 Eb5 Bb5 |
C5 E5 B5 C5 E5 B5 Db5 F5 C6 Db5 F5 | Db6:6 -:5
"""
# Two chords to a bar: one for its six quavers, and one for its five.
QUESTION_CHORDS = "Gm Eb Cm Gm Cm Eb Cm D"
ANSWER_CHORDS = "Gm Eb Cm Cm Gm D Gm Ab"
DUET_CHORDS = "Eb D Cm Gm Cm Eb Cm D"
STUCK_CHORDS = "Gm Gm Abm Abm Am Bbm Db D"
CHORDS = {
    "Gm": "G1 G2 G3 Bb3 D4",
    "Eb": "Eb1 Eb2 G3 Bb3 Eb4",
    "Cm": "C1 C2 G3 C4 Eb4",
    "D": "D1 D2 F#3 A3 Eb4",
    "Ab": "Ab1 Ab2 Ab3 C4 Eb4",
    "Abm": "Ab1 Ab2 Ab3 B3 Eb4",
    "Am": "A1 A2 A3 C4 E4",
    "Bbm": "Bb1 Bb2 Bb3 Db4 F4",
    "Db": "Db1 Db2 Ab3 Db4 F4",
}


def _operate(score: str, first_bar: int) -> list[Note]:
    """Two of her bars make one of his, and her third and sixth go flat."""
    # Of two notes together, only the upper is kept.
    tune = " ".join(word.rpartition("+")[2] for word in score.split())
    notes = []
    for note in read(tune, 3, 0):
        bar, quaver = divmod(2 * note.beat, 12)
        start, beats = (first_bar + bar) * 11 + quaver, min(2 * note.beats, 11 - quaver)
        key = note.key - (note.key % 12 in FLATTENED)
        notes.append(Note(start, beats, key - TRITONE, note.force))
    return notes


def _under(six: str, five: str, form: str, first_bar: int) -> list[Note]:
    names = form.split()
    notes = accompany(f"{six} -:5", CHORDS, " ".join(names[::2]), 11, first_bar)
    notes += accompany(f"-:6 {five}", CHORDS, " ".join(names[1::2]), 11, first_bar)
    return shift(notes, TRITONE)


def music_viktor(rng: Rng) -> Signal:
    late = f"{DUET_CHORDS} {QUESTION_CHORDS} {STUCK_CHORDS}"
    form = f"{QUESTION_CHORDS} {ANSWER_CHORDS} {late}"
    pump = _under("{0} {0} {1} {0} {0} {1}", "{0} {0} {1} {0} {1}", form, 0)
    needle = "{2}:.5 {4}:.5 {3}:.5 {4}:.5 "
    needles = _under(needle * 3, needle * 2 + "{2}", f"{ANSWER_CHORDS} {late}", 4)
    strings = _under("{2}+{3}+{4}:6", "{2}+{3}+{4}:5", late, 8)
    question, answer = _operate(QUESTION, 0), _operate(ANSWER, 4)
    duet, taken = _operate(DUET, 8), _operate(QUESTION, 12)
    stuck = shift(read(STUCK, 11, 16), -TRITONE)
    monitor = read("|".join(["C#6:.5 -:5.5 C#6:.5 -:4.5"] * 8), 11, 0)
    monitor += read("|".join(["C#6:.5 -:1.5 " * 5 + "-"] * 3 + ["C#6:11"]), 11, 16)

    kit = beat(11, range(19), kick="Xx....Xx...", hat="xoxoxoxoxox")
    kit += beat(11, range(4, 19), snare="...X.....X.")
    kit += beat(11, range(12, 19), clap="...x.....xx", floor="..x..x..x..")
    kit += beat(11, [11, 18], tom="............ooxxxxXXXX")
    kit += beat(11, [4, 8, 12, 14, 16], crash="x")
    kit += beat(11, [19], crash="X", kick="X.....Xx.XX")
    arc = {0: 0.9, 8: 0.95, 12: 1.1, 19: 1.1, 20: 0.9}
    machine = [
        Part(swell(pump, 11, arc), 38, level=-2, pan=0, held=0.7, velocity=100),
        Part(needles, 6, level=-8, pan=0.5, held=0.8, velocity=88),
        Part(strings, 50, level=-7, pan=-0.35, velocity=88),
        Part(taken + stuck, 81, level=-1, pan=0.15, held=0.92, velocity=100),
        Part(shift(taken, -12), 61, level=-3, pan=-0.2, velocity=104),
        Part(monitor, 80, level=-15, pan=0.6),
        Part(swell(kit, 11, arc), 24, level=-2.5, pan=0, velocity=100, drums=True),
    ]
    box = shift(question + answer + stuck, 12)
    ana = [
        Part(box, 10, level=-1, pan=-0.2, held=1.2, velocity=100),
        Part(question + answer + duet, 0, level=-1, pan=0.1, velocity=96),
        Part(duet + shift(duet, -TRITONE), 54, level=-1.5, pan=-0.1, velocity=96),
    ]
    memory = warp(play(rng, ana, PULSE, room=2.4, wet=0.5), 0.7, 35)
    return play(rng, machine, PULSE, room=1.2, wet=0.25) + memory

"""A stamping dance in D minor, 3+3+2, with the narrow steps of Istrian song."""

from dsp import Rng, Signal
from notation import Note, read, shift, swell
from players import Part, Pulse, play

PULSE = Pulse(tempo=144, metre=4, bars=36, rubato=0)

RIFFS = (
    "D2:.5 D2:.5 D2:.5 D3:.5 D2:.5 D2:.5 A2:.5 D2:.5",
    "D2:.5 D2:.5 D2:.5 D3:.5 D2:.5 D2:.5 A2:.5 D3:.5",
)
TUNE = """
D5:.5 Eb5:.5 F5:.5 D5:1.5 A4 | D5:.5 Eb5:.5 F5:.5 Ab5 F5:.5 Eb5:.5 D5:.5 |
Eb5:.5 F5:.5 G5:.5 Eb5:1.5 Bb4 | F5:.5 Eb5:.5 D5:.5 C#5:.5 D5:2 |
G5:.5 A5:.5 Bb5:.5 G5:1.5 D5 | F5:.5 G5:.5 A5:.5 Bb5 A5:.5 G5:.5 F5:.5 |
G5:.5 F5:.5 Eb5:.5 G5 F5:.5 Eb5:.5 D5:.5 | C#5:.5 E5:.5 G5:.5 Bb5:.5 A5:2
"""
# The opening of Ana's theme: what the fight is for.
CALL = """
F4:.5 A4:.5 E5:3 | D5:1.5 Bb4:2.5 | D4:.5 G4:.5 C5:3 | Bb4:1.5 A4:2.5 |
G4:.5 Bb4:.5 F5:3 | Eb5:1.5 D5:1.5 Bb4 | A4:1.5 Bb4:1.5 D5 | C#5:4
"""

STALK_CHORDS = "Dm Dm Eb Dm Dm Dm Eb A"
TUNE_CHORDS = "Dm Dm Eb Dm Gm Bb Eb A"
CALL_CHORDS = "Dm Bb Gm Dm Gm Eb Bb A"
BREAK_CHORDS = "Dm Dm Eb A"
# How far the riff moves, in semitones, and the accordion's chord.
CHORDS = {
    "Dm": (0, "A3+D4+F4+A4"),
    "Eb": (1, "Bb3+Eb4+G4+Bb4"),
    "Gm": (5, "Bb3+D4+G4+Bb4"),
    "Bb": (-4, "Bb3+D4+F4+Bb4"),
    "A": (7, "A3+C#4+G4+Bb4"),
}

# Keys of the General MIDI drum kit.
KICK, SNARE, FLOOR, TOM, JINGLE, CYMBAL = "C2", "D2", "F2", "A2", "F#3", "C#3"
STAMP = f"{KICK}:1.5 {KICK}:1.5 {KICK}"
TOMS = f"{FLOOR}:.5 -:.5 {FLOOR}:.5 {TOM}:.5 -:.5 {FLOOR}:.5 {TOM}:.5 {FLOOR}:.5"
BACKBEAT = f"- {SNARE} - {SNARE}:.75 {SNARE}:.25"
FILL = f"{SNARE}:.5 {SNARE}:.5 " + f"{SNARE}:.25 " * 4 + f"{TOM}:.25 " * 4
FILL += f"{FLOOR}:.25 " * 4


def _lean(notes: list[Note]) -> list[Note]:
    """Put the weight on 3+3+2."""
    return [
        note._replace(force=1 if note.beat % 4 in (0, 1.5, 3) else 0.76)
        for note in notes
    ]


def _together(notes: list[Note]) -> list[Note]:
    """A stab is not rolled."""
    return [note._replace(beat=round(note.beat * 4) / 4) for note in notes]


def _kit(bar: int) -> list[Note]:
    dancing = 8 <= bar < 16 or 24 <= bar < 32
    notes = _lean(read(STAMP, 4, bar))
    if bar % 8 == 7 or bar == 35:
        return notes + swell(read(FILL, 4, bar), 4, {bar: 0.7, bar + 1: 1.25})
    if 16 <= bar < 24:
        notes += read(f"-:2 {SNARE}:2", 4, bar)
    else:
        notes += _lean(read(TOMS, 4, bar))
    if dancing:
        notes += read(BACKBEAT, 4, bar, 0.95) + read(f"{JINGLE}:.5 " * 8, 4, bar, 0.7)
    if bar % 8 == 0:
        notes += read(f"{CYMBAL}:4", 4, bar, 0.8)
    return notes


def music_fight(rng: Rng) -> Signal:
    riff: list[Note] = []
    stabs: list[Note] = []
    tremolo: list[Note] = []
    kit: list[Note] = []
    war_drum: list[Note] = []
    form = f"{STALK_CHORDS} {TUNE_CHORDS} {CALL_CHORDS} {TUNE_CHORDS} {BREAK_CHORDS}"
    for bar, name in enumerate(form.split()):
        step, chord = CHORDS[name]
        riff += shift(_lean(read(RIFFS[bar % 2], 4, bar)), step)
        kit += _kit(bar)
        war_drum += read("D3:1.5 D3:1.5 A2" if bar % 2 else "D3:4", 4, bar)
        stab = f"{chord}:.5"
        if 16 <= bar < 24 or bar >= 34:
            tremolo += read(f"{chord}:4", 4, bar)
        elif bar % 2 and bar < 32:
            stabs += read(f"-:.5 {stab} -:.5 {stab} - {stab} {stab}", 4, bar, 1.1)
        elif bar < 32:
            stabs += read(f"{stab} - {stab} - {stab} -:.5", 4, bar, 1.1)

    arc = {0: 0.92, 8: 1.0, 16: 0.9, 24: 1.08, 31: 1.1, 32: 0.78, 36: 0.98}
    riff = swell(riff, 4, arc)
    fiddle = read(TUNE, 4, 8) + read(TUNE, 4, 24, 1.1)
    reeds = shift(read(TUNE, 4, 24), -12)
    horns = read(CALL, 4, 16) + shift(read(CALL, 4, 16), -12)
    parts = [
        Part(riff + shift(riff, 12), 48, level=-2, pan=0.25, held=0.8, velocity=104),
        Part(riff, 43, level=-4, pan=-0.1, held=0.8, velocity=100),
        Part(riff, 45, level=-7, pan=0, velocity=100),
        Part(_together(stabs), 21, level=-3, pan=-0.35, held=0.65, velocity=96),
        Part(fiddle, 110, level=-0.5, pan=0.3, held=0.92, velocity=96),
        Part(reeds, 21, level=-4, pan=-0.2, held=0.85, velocity=90),
        Part(horns, 60, level=0.5, pan=-0.2, velocity=100, swells=True),
        Part(tremolo, 44, level=-7, pan=0.45),
        Part(swell(kit, 4, arc), 0, level=-1, pan=0, velocity=100, drums=True),
        Part(swell(war_drum, 4, arc), 116, level=-6, pan=0.1, velocity=100),
    ]
    return play(rng, parts, PULSE, room=1.3, wet=0.3)

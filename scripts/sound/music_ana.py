"""Ana's theme, for piano in G: it reaches up, and falls by two notes like her name."""

from dsp import Rng, Signal, curve, frames
from notation import Note, read, shift, swell
from players import Part, Pulse, play

PULSE = Pulse(tempo=72, metre=3, bars=32, rubato=0.04)
FLASHBACK_SECONDS = 12

OPENING = "B4:.5 D5:.5 A5:2 | G5 E5:2 | G4:.5 C5:.5 F#5:2 | E5 D5:2"
QUESTION = f"{OPENING} | C5:.5 E5:.5 B5:2 | A5 G5 E5 | D5:1.5 E5:.5 G5 | B4 A4:2"
ANSWER = """
B4:.5 D5:.5 A5:2 | G5 E5:2 | E5:.5 G5:.5 D6:2 | C6 A5:2 |
B5:1.5 G5:.5 D5 | E5:1.5 C5:.5 F#5 | A5 G5:2 | -:3
"""
# Twins: two voices that keep a sixth apart, until one is left.
DUET = """
G4+E5:1.5 A4+F#5:.5 B4+G5 | A4+F#5 F#4+D5:2 | G4+E5:1.5 A4+F#5:.5 B4+G5 |
B4+G5 D5+B5:2 | E5+C6:1.5 D5+B5:.5 C5+A5 | B4+G5 G4+E5:2 | Eb5:1.5 D5:.5 C5 | B4 A4:2
"""
ECHO = "-:.5 B5:.5 G5:.5 D5:1.5"

QUESTION_CHORDS = "G Em C G/B Am Em/G C D"
ANSWER_CHORDS = "G Em C Am G/D D7 G G"
DUET_CHORDS = "Em Bm C G/B Am Em/G Cm D"
LAST_CHORDS = "G/B Em C Am G/D D7 Cm/G G"
# The left hand, from the bass up.
CHORDS = {
    "G": "G2 D3 B3 D4",
    "G/B": "B2 G3 B3 D4",
    "G/D": "D3 G3 B3 D4",
    "Em": "E2 B2 G3 B3",
    "Em/G": "G2 E3 B3 E4",
    "C": "C3 G3 C4 E4",
    "Cm": "C3 G3 C4 Eb4",
    "Cm/G": "G2 Eb3 C4 Eb4",
    "Am": "A2 E3 C4 E4",
    "Bm": "B2 F#3 B3 D4",
    "D": "D2 A2 F#3 D4",
    "D7": "D3 A3 C4 D4",
}
# Which note of the chord comes on each half beat.
STILL, ROCKING, FLOWING = "0.1.2.", "012.3.", "012321"


def _left_hand(chords: str, figure: str, first_bar: int) -> list[Note]:
    """Broken chords, with the pedal down until the end of each bar."""
    notes = []
    for bar, name in enumerate(chords.split(), first_bar):
        for step, finger in enumerate(figure):
            if finger != ".":
                key = CHORDS[name].split()[int(finger)]
                notes += read(f"-:{step / 2} {key}:{3 - step / 2}", 3, bar)
    return notes


def _piano(rng: Rng, right: list[Note], left: list[Note], pulse: Pulse) -> Signal:
    parts = [
        Part(right, 0, level=0, pan=0.12, held=1.2, velocity=68),
        Part(left, 0, level=-4.5, pan=-0.15, held=1.04, velocity=56),
    ]
    return play(rng, parts, pulse, room=2.6, wet=0.5)


def music_ana(rng: Rng) -> Signal:
    right = read(QUESTION, 3, 0) + read(ANSWER, 3, 8) + read(ECHO, 3, 15, 0.7)
    right += read(DUET, 3, 16, 0.95) + read(ANSWER, 3, 24)
    right += shift(read(ANSWER, 3, 24, 0.7)[:13], -12)
    left = _left_hand(QUESTION_CHORDS, STILL, 0) + _left_hand(ANSWER_CHORDS, ROCKING, 8)
    left += _left_hand(DUET_CHORDS, FLOWING, 16) + _left_hand(LAST_CHORDS, ROCKING, 24)
    arc = {0: 0.85, 8: 0.92, 16: 0.95, 20: 1.12, 23: 0.85, 26: 1.18, 31: 0.75}
    return _piano(rng, swell(right, 3, arc), swell(left, 3, arc), PULSE)


def flashback_theme(rng: Rng) -> Signal:
    right = read(f"{OPENING} | B4+D5+G5:3", 3, 0)
    left = _left_hand("G Em C G/B", STILL, 0) + read("G2+D3+B3:3", 3, 4)
    arc = {0: 1.0, 2: 1.0, 4: 0.68}
    # The empty bars keep the last chord from ringing over the first.
    pulse = Pulse(tempo=78, metre=3, bars=8)
    music = _piano(rng, swell(right, 3, arc), swell(left, 3, arc), pulse)
    music = music[:, : frames(FLASHBACK_SECONDS)]
    music[:, : frames(0.02)] *= curve(0.02, 0, 1)
    music[:, -frames(1.5) :] *= curve(1.5, 1, 0)
    return music

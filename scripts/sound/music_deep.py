"""The waltz's first notes go astray in D Phrygian, over a pedal that will not resolve."""

from dsp import Rng, Signal
from notation import read
from players import Part, Pulse, play

PULSE = Pulse(tempo=60, metre=4, bars=16)

PEDAL = "D2 D2 Eb2 D2 D2 D2 C#2 C#2 Bb1 Bb1 B1 B1 C2 Eb2 Eb2 D2"
VEIL = "D3+A3 Eb3+Bb3 F3+A3 E3+G#3 F3+D4 F3+Ab3 Eb3+G3 Eb3+A3"
DROPS = """
- F5:1.5 Eb5:.5 D5 | Ab5:4 | -:4 | -:2 A4 Bb4 |
- F5:1.5 Eb5:.5 D5 | A5:2 Bb5:2 | G#5:4 | -:4 |
-:4 | -:3 D6 | -:4 | -:2.5 Ab5:.5 F5 |
-:4 | - G5:1.5 F5:.5 Eb5 | A4:4 | -:4
"""
RIPPLES = """
D3:1.5 A3:2.5 | -:2 Eb4:2 | Eb3:1.5 Bb3:2.5 | -:4 |
D3:1.5 A3:2.5 | -:2 F4:2 | C#3:1.5 G#3:2.5 | - E4 D4:2 |
Bb2:1.5 F3:2.5 | -:4 | B2:1.5 F3:2.5 | -:4 |
C3:1.5 G3:2.5 | -:4 | Eb3:1.5 A3:2.5 | -:2 Eb4 C#4
"""
ANSWER = "- D3:2 F3 | E3:3 - | - D3 F3 Ab3 | G3:2 F3:2 | Eb3:4 | D3:2 -:2"
HEART = "D2:.5 D2:1.5 -:2"


def music_deep(rng: Rng) -> Signal:
    pedal, veil, heart = [], [], []
    for bar, root in enumerate(PEDAL.split()):
        pedal += read(f"{root}:4", 4, bar)
    for pair, chord in enumerate(VEIL.split()):
        veil += read(f"{chord}:8", 8, pair)
    for bar in (0, 3, 4, 8, 10, 15):
        heart += read(HEART, 4, bar)
    parts = [
        Part(read(DROPS, 4, 0), 8, level=-2, pan=0.35, held=1.5, velocity=55),
        Part(read(RIPPLES, 4, 0), 46, level=-3, pan=-0.35, held=1.5, velocity=55),
        Part(read(ANSWER, 4, 8), 71, level=-1, pan=0.15, velocity=55, swells=True),
        Part(pedal, 43, level=-4, pan=-0.1, held=1.03, velocity=55, swells=True),
        Part(veil, 53, level=-6, pan=0.1, held=1.02, velocity=50, swells=True),
        Part(heart, 47, level=-10, pan=0, held=2, velocity=45),
    ]
    return play(rng, parts, PULSE, room=4, wet=0.9)

"""A štajeriš in 3/4 and E flat, for a monarch who cannot keep his shape.

A bassoon waddles through the tune, a muted trumpet announces him a semitone wrong, and
the band stops so that he can digest. All of it wobbles.
"""

from dsp import RATE, Rng, Signal, gain, layer, loudness, pan, reverb, wrap
from figures import accompany, beat, run
from materials import bubble
from notation import read, shift
from players import LEAD_IN, Part, Pulse, play
from tape import warp

PULSE = Pulse(tempo=192, metre=3, bars=48, lilt=0.1, rubato=0.02)

FANFARE = """
Bb4:.5 Bb4:.5 Bb4 Eb5 | G5:2 Eb5 | G5:.5 G5:.5 G5 Bb5 | B5:3 |
Ab5:2 G5 | Gb5:2 F5 | Bb4 -:2 | -:3
"""
WADDLE = """
G3:.5 F#3:.5 G3 Eb4 | Bb3 - Bb2 | G3:.5 F#3:.5 G3 Eb4 | D4 - Bb2 |
Ab3:.5 G3:.5 Ab3 F4 | D4:.5 Db4:.5 C4:.5 B3:.5 Bb3 | A3 Ab3 F3 | G3 Eb3 - |
G3:.5 F#3:.5 G3 Eb4 | G4 - Db4 | C4:.5 B3:.5 C4 Ab4 | Gb4:2 Eb4 |
G4:.5 Eb4:.5 Bb3 G3 | F3:.5 Ab3:.5 Bb3 D4 | Eb4 Eb2 - | -:3
"""
# The slimelets.
SKITTER = run(
    """
Eb5 G5 C6 G5 Eb5 G5 | D5 G5 B5:1 B5:1 | F5 G5 D6 B5 G5 F5 | Eb5 G5 C6:1 C6:1 |
C6 B5 C6 Ab5 F5 Ab5 | B5 Bb5 B5 Gb5 Eb5 Gb5 | Bb5 A5 Ab5 G5 Gb5 F5 | D5:1 Bb4:1 -:1
""",
    0.5,
)

FANFARE_CHORDS = "Eb Eb Eb B Ab B Bb7"
WADDLE_CHORDS = "Eb Eb Eb Bb7 Bb7 Bb7 Bb7 Eb Eb Eb7 Ab B Eb Bb7 Eb"
SKITTER_CHORDS = "Cm G7 G7 Cm Fm B Bb7 Bb7"
CHORDS = {
    "Eb": "Eb2 Bb1 G3+Bb3+Eb4",
    "Eb7": "G1 Bb1 G3+Db4+Eb4",
    "Bb7": "Bb1 F2 Ab3+Bb3+D4",
    "Ab": "Ab1 Eb2 Ab3+C4+Eb4",
    "B": "B1 Gb2 Gb3+B3+Eb4",
    "Cm": "C2 G1 G3+C4+Eb4",
    "G7": "G1 D2 G3+B3+F4",
    "Fm": "F2 C2 Ab3+C4+F4",
}
SECTIONS = {0: FANFARE_CHORDS, 8: WADDLE_CHORDS, 24: SKITTER_CHORDS, 32: WADDLE_CHORDS}
# In these bars there is only his stomach.
GULPS = (7, 23, 47)


def _stomach(rng: Rng, seconds: float) -> Signal:
    gulps = []
    for bar in GULPS:
        for at, hertz in ((0, 170), (1, 240), (1.5, 330), (2, 450)):
            start = LEAD_IN + PULSE.seconds(3 * bar + at)
            gulps.append((start, 1.0, pan(bubble(hertz, 0.25, 2.2), at / 2 - 0.5)))
    return wrap(reverb(rng, layer(*gulps), 1.2, 0.4), seconds)


def music_king_slime(rng: Rng) -> Signal:
    tuba, offbeats, kit = [], [], []
    for bar, form in SECTIONS.items():
        tuba += accompany("{0} - {1}:.5 -:.5", CHORDS, form, 3, bar)
        offbeats += accompany("- {2} {2}", CHORDS, form, 3, bar)
        bars = range(bar, bar + len(form.split()))
        kit += beat(3, bars, kick="X..", snare=".xx")
        kit += beat(3, bars[1::2], tick="..x...", tock="....x.")
        kit += beat(3, [bar], crash="x") + beat(
            3, bars[-1:], cowbell=".X.", rattle="..x"
        )
    first, again = read(WADDLE, 3, 8), read(WADDLE, 3, 32)
    skitter = read(SKITTER, 3, 24)
    whistled = [note for note in shift(again, 24) if note.key >= 72]
    parts = [
        Part(first + again, 70, level=1, pan=0.15, held=0.7, velocity=108),
        Part(read(FANFARE, 3, 0), 59, level=-1, pan=-0.25, held=0.85, velocity=104),
        Part(skitter + shift(first, 24)[21:], 13, level=-4, pan=0.45, velocity=96),
        Part(shift(skitter, -12), 71, level=-3, pan=-0.2, held=0.6, velocity=92),
        Part(whistled, 79, level=-5, pan=-0.4, held=0.75, velocity=88),
        Part(offbeats, 105, level=-5, pan=-0.35, held=0.6, velocity=88),
        Part(tuba, 58, level=-2, pan=0, held=0.8, velocity=104),
        Part(kit, 32, level=-5, pan=0.1, velocity=96, drums=True),
    ]
    players = warp(play(rng, parts, PULSE, room=1.6, wet=0.32), 3.2, 22)
    stomach = _stomach(rng, players.shape[-1] / RATE)
    return players + stomach * gain(loudness(players) - loudness(stomach, 1))

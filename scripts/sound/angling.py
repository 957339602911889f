"""The rod, the float and the fish. The tunes are in G, like the omens."""

import numpy as np
from dsp import Rng, Signal, curve, layer, reverb, wrap
from effects import splash
from materials import (
    BELL,
    METAL,
    WOOD,
    bubble,
    bubbles,
    burst,
    creak,
    knock,
    thud,
    whoosh,
    zither,
)
from notation import hertz_of
from textures import beats, sough, throb

# Three turns of the clip `reel`.
REEL_SECONDS = 2.4


def _pawl(rng: Rng) -> Signal:
    """One tooth of the reel's ratchet."""
    return layer(
        (0, 1, knock(rng, METAL, rng.uniform(1900, 2100), 0.018)),
        (0, 0.6, knock(rng, WOOD, rng.uniform(680, 740), 0.025)),
    )


def cast(rng: Rng) -> Signal:
    """The rod whips, and the line runs off a slowing reel."""
    teeth = 0.12 + np.cumsum(np.geomspace(0.011, 0.05, 18))
    return layer(
        (0, 1, whoosh(rng, 0.26, 600, 2600, 1100)),
        (0.1, 0.16, whoosh(rng, 0.5, 4200, 3400, 2200)),
        *[(at, 0.3 - 0.4 * at, _pawl(rng)) for at in teeth],
    )


def nibble(rng: Rng) -> Signal:
    """The float goes under: two rising plops, loud from the first instant."""
    return layer(
        (0, 1, bubble(420, 0.13, 1.6)),
        (0, 0.4, thud(rng, 150, 0.08)),
        (0, 0.3, burst(rng, 0.04, 1200, 6000)),
        (0.08, 0.8, bubble(880, 0.14, 1.1)),
        (0.1, 0.15, bubbles(rng, rng.uniform(0, 0.18, 9), 1400, 3200)),
    )


def catch(rng: Rng) -> Signal:
    """The zither skips up the chord to a bell. It is dry, to suit a net too."""
    skip = ((0, "D4"), (0.07, "G4"), (0.14, "B4"), (0.21, "D5"), (0.36, "G5"))
    flourish = layer(
        *[(at, 0.6, zither(rng, note, 0.4 + 1.4 * at)) for at, note in skip],
        (0.36, 0.4, zither(rng, "B4", 0.8)),
        (0.37, 0.35, zither(rng, "G3", 0.8, 0.7)),
        (0.36, 0.25, knock(rng, BELL, hertz_of("G6"), 0.8)),
    )
    return reverb(rng, flourish, 0.6, 0.3)


def escape(rng: Rng) -> Signal:
    """The line goes slack, a tail slaps, and the zither sags by a semitone."""
    return layer(
        (0, 0.5, burst(rng, 0.015, 1500, 7000)),
        (0, 0.5, bubble(620, 0.22, -0.65)),
        (0.05, 0.6, splash(rng)),
        (0.24, 0.5, zither(rng, "D4", 0.35, 0.6)),
        (0.44, 0.55, zither(rng, "C#4", 0.7, 0.5)),
    )


def reel(rng: Rng) -> Signal:
    """The ratchet surges with each heave, the rod creaks and the line sings."""
    heave = throb(REEL_SECONDS, 3)
    even = beats(rng, REEL_SECONDS, 48, 0.1)
    turns = 2 * np.pi * 3 * even / REEL_SECONDS
    teeth = even + 0.04 * np.sin(turns)
    parts = [
        (at, rng.uniform(0.8, 1) * (0.75 - 0.25 * np.cos(turn)), _pawl(rng))
        for at, turn in zip(teeth, turns, strict=True)
    ]
    line = sough(rng, REEL_SECONDS, 1300 + 350 * heave, 70)
    parts.append((0, 0.22, line * curve(REEL_SECONDS, 0.5, 1, 0.6, 0.9, 0.5)))
    for at in beats(rng, REEL_SECONDS, 3, 0.2):
        cane = knock(rng, WOOD, rng.uniform(300, 380), 0.03)
        parts.append((at + 0.1, 0.35, creak(rng, 0.4, cane, 50, 110, 70)))
        parts.append((at + 0.4, 0.2, bubbles(rng, rng.uniform(0, 0.3, 20), 500, 2200)))
    return wrap(layer(*parts), REEL_SECONDS)

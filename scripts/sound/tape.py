"""What a bad tape machine does to a loop."""

import numpy as np
from dsp import RATE, Signal, resample

# Interpolating between samples this much closer together does not dull the treble.
FINE = 2


def warp(loop: Signal, hertz: float, cents: float) -> Signal:
    """Sway the pitch by `cents` either way, a whole number of times in the loop."""
    length = loop.shape[-1]
    step = 2 * np.pi * round(hertz * length / RATE) / length
    now = np.arange(length)
    place = (now + (2 ** (cents / 1200) - 1) / step * np.sin(step * now)) * FINE
    fine = np.arange(length * FINE)
    sides = [
        np.interp(place, fine, resample(side, FINE), period=len(fine)) for side in loop
    ]
    return np.stack(sides)

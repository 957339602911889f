"""What turrets and drones have for a voice."""

import numpy as np
from dsp import Rng, Signal, band, curve, layer, phase, strike, times, unit
from materials import METAL, burst, creak, knock, thud, tumble
from spells import arc


def _beep(seconds: float, *hertz: float) -> Signal:
    """A cheap buzzer."""
    turn = phase(curve(seconds, *hertz))
    square = np.sum([np.sin(n * turn) / n for n in (1, 3, 5)], axis=0)
    edges = np.minimum(times(seconds), times(seconds)[::-1]) / 0.005
    return unit(square * np.minimum(edges, 1))


def _servo(rng: Rng, seconds: float, *hertz: float) -> Signal:
    """A small motor and its worn gears."""
    turn = phase(curve(seconds, *hertz))
    whine = np.sin(4 * turn + 2 * np.sin(turn)) * curve(seconds, 0, 1, 1, 0.8, 0)
    teeth = [each / 4 for each in hertz]
    gears = creak(rng, seconds, knock(rng, METAL, 1400, 0.008), *teeth)
    return unit(band(layer((0, 0.6, whine), (0, 0.6, gears)), 120, 5000))


def machine_rise(rng: Rng) -> Signal:
    """A relay closes, the motor runs up, and it reports ready."""
    return layer(
        (0, 0.9, knock(rng, METAL, 720, 0.07)),
        (0, 0.5, thud(rng, 130, 0.08)),
        (0.04, 0.7, _servo(rng, 0.55, 50, 170, 290, 320)),
        (0.56, 0.35, _beep(0.07, 880, 880)),
        (0.66, 0.35, _beep(0.13, 1320, 1320)),
    )


def machine_attack(rng: Rng) -> Signal:
    """Locked on."""
    return layer(
        *[(0.09 * n, 0.5, _beep(0.05, 1480, 1480)) for n in range(3)],
        (0.27, 0.5, _beep(0.14, 1760, 2090)),
        (0, 0.35, _servo(rng, 0.4, 220, 420, 620)),
        (0.41, 0.8, knock(rng, METAL, 980, 0.05)),
    )


def machine_fall(rng: Rng) -> Signal:
    """A short circuit, a last complaint, and loose parts."""
    return layer(
        (0, 0.8, burst(rng, 0.05, 600, 7000)),
        (0, 0.8, arc(rng, 0.25, 140, 90) * curve(0.25, 1, 0.7, 0)),
        (0.05, 0.6, _beep(0.7, 1250, 620, 260, 90) * strike(0.7) ** 0.5),
        (0.1, 0.5, _servo(rng, 0.75, 330, 150, 60, 25)),
        (0.6, 0.6, thud(rng, 110, 0.14)),
        (0.6, 0.7, tumble(rng, METAL, rng.triangular(0, 0, 0.4, 10), 420, 2400)),
    )

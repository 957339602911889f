"""The cries of what has no throat: slimes, bugs and the creatures of the sea."""

import numpy as np
from dsp import (
    Rng,
    Signal,
    band,
    curve,
    drift,
    layer,
    noise,
    phase,
    resonate,
    reverb,
    unit,
)
from materials import (
    STONE,
    WOOD,
    bubble,
    bubbles,
    burst,
    creak,
    crunch,
    knock,
    thud,
    whoosh,
)


def _squelch(rng: Rng, seconds: float, *hertz: float) -> Signal:
    """Air is squeezed through a wet pocket that changes its size."""
    wet = noise(rng, seconds, 200, 3500) * np.maximum(drift(rng, seconds, 110), 0)
    pocket = resonate(wet, curve(seconds, *hertz), 110)
    return unit(pocket * curve(seconds, 0, 1, 0.9, 0.6, 0))


def _wobble(seconds: float, shakes: float, *hertz: float) -> Signal:
    shake = np.sin(phase(curve(seconds, shakes, shakes * 0.7)))
    turn = phase(curve(seconds, *hertz) * (1 + 0.2 * shake))
    return unit(np.sin(turn + 1.2 * np.sin(turn)) * curve(seconds, 0, 1, 0.7, 0.4, 0))


def slime_rise(rng: Rng) -> Signal:
    return layer(
        (0, 0.8, _squelch(rng, 0.5, 280, 520, 1200)),
        *[(0.11 * n, 0.7, bubble(170 * 1.25**n, 0.11, 1.1)) for n in range(4)],
        (0.4, 0.45, _wobble(0.38, 15, 230, 300, 280)),
    )


def slime_attack(rng: Rng) -> Signal:
    """It gathers itself like a spring."""
    return layer(
        (0, 0.8, _squelch(rng, 0.16, 1100, 450)),
        (0.09, 0.7, _wobble(0.3, 22, 170, 300, 620)),
        (0.12, 0.5, _squelch(rng, 0.25, 500, 1900)),
    )


def slime_fall(rng: Rng) -> Signal:
    """It bursts, and runs out flat."""
    return layer(
        (0, 1, bubble(210, 0.07, 2)),
        (0.02, 0.7, burst(rng, 0.12, 500, 4000)),
        (0.03, 0.9, _squelch(rng, 0.45, 1700, 700, 260)),
        (0.05, 0.4, _wobble(0.5, 17, 340, 170, 80)),
        (0.25, 0.4, bubbles(rng, rng.triangular(0, 0, 0.55, 16), 300, 1200)),
    )


def _stridulate(rng: Rng, seconds: float, hertz: float, *scrapes: float) -> Signal:
    """A ridged leg is drawn over a plate of shell."""
    scrape = creak(rng, seconds, knock(rng, STONE, hertz, 0.007), *scrapes)
    return np.tanh(2.5 * scrape)


def bug_rise(rng: Rng) -> Signal:
    """Too many feet, and two questions."""
    feet = [
        (at, rng.uniform(0.3, 0.8), knock(rng, WOOD, rng.uniform(1300, 2800), 0.014))
        for at in np.linspace(0, 0.45, 20) + rng.uniform(0, 0.018, 20)
    ]
    return layer(
        *feet,
        (0, 0.3, crunch(rng, 0.25, 600, 3000)),
        (0.42, 0.6, _stridulate(rng, 0.13, 2300, 70, 130)),
        (0.6, 0.7, _stridulate(rng, 0.18, 2600, 80, 170)),
    )


def bug_attack(rng: Rng) -> Signal:
    """A rising rasp, and the jaws snap twice."""
    return layer(
        (0, 0.7, _stridulate(rng, 0.34, 2900, 60, 130, 240)),
        (0, 0.3, noise(rng, 0.36, 3500, 8000) * curve(0.36, 0, 0.7, 1, 0)),
        (0.33, 1, knock(rng, WOOD, 1500, 0.025)),
        (0.39, 1, knock(rng, WOOD, 1750, 0.025)),
    )


def bug_fall(rng: Rng) -> Signal:
    """The shell cracks, and the legs run down like a clock."""
    return layer(
        (0, 1, crunch(rng, 0.13, 900, 6000)),
        (0, 0.5, knock(rng, WOOD, 620, 0.05)),
        (0.03, 0.5, _squelch(rng, 0.2, 1500, 600)),
        (0.05, 0.6, _stridulate(rng, 0.7, 2100, 220, 70, 24, 9)),
    )


def _sounding(rng: Rng, seconds: float, *hertz: float) -> Signal:
    """A moan through the wall of a swim bladder, with water rippling across it."""
    turn = phase(curve(seconds, *hertz) * (1 + 0.02 * drift(rng, seconds, 12)))
    moan = np.sin(turn + curve(seconds, 1, 4, 2.5, 1) * np.sin(turn))
    ripple = 0.7 + 0.3 * drift(rng, seconds, 34)
    return unit(band(moan * ripple * curve(seconds, 0, 1, 1, 0.6, 0), 70, 1100))


def deep_rise(rng: Rng) -> Signal:
    """It wells up, and breaks the surface."""
    swell = layer(
        (0, 0.7, _sounding(rng, 0.9, 85, 120, 190, 175)),
        (0, 0.6, bubbles(rng, rng.triangular(0, 0.6, 0.8, 70), 200, 1100)),
        (0.5, 0.35, whoosh(rng, 0.55, 500, 2200, 1400, 900)),
    )
    return reverb(rng, swell, 0.6, 0.45)


def deep_attack(rng: Rng) -> Signal:
    """Hunting clicks close up, over a surge."""
    surge = layer(
        (0, 0.8, creak(rng, 0.34, knock(rng, WOOD, 900, 0.014), 22, 50, 120)),
        (0.03, 0.8, _sounding(rng, 0.4, 130, 210, 330)),
        (0.08, 0.4, bubbles(rng, rng.uniform(0, 0.28, 40), 400, 1800)),
    )
    return reverb(rng, surge, 0.2, 0.35)


def deep_fall(rng: Rng) -> Signal:
    """It rolls over, and its air goes up without it."""
    sinking = layer(
        (0, 0.8, _sounding(rng, 1, 300, 250, 130, 65)),
        (0, 0.4, burst(rng, 0.25, 500, 3500)),
        (0.1, 0.6, bubbles(rng, rng.triangular(0, 0.1, 1.1, 60), 180, 900)),
        (0.8, 0.4, thud(rng, 64, 0.3)),
    )
    return reverb(rng, sinking, 0.7, 0.5)

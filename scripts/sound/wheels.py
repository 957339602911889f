"""Loops of the transports that roll, and of those with engines."""

import numpy as np
from dsp import (
    Rng,
    Signal,
    band,
    drift,
    layer,
    noise,
    reverb,
    unit,
    wrap,
)
from materials import METAL, WOOD, bubbles, burst, creak, grains, knock, thud
from textures import beats, closed_phase, hum, sough, throb

SECONDS = 3.2


def _road(rng: Rng, grit: float) -> Signal:
    """Tyres on a broken road, with `grit` stones a second."""
    rough = 1 + 0.25 * drift(rng, SECONDS, 12)
    stones = wrap(grains(rng, grit * rough, 900, 4000), SECONDS)
    return noise(rng, SECONDS, 150, 900) * rough + 0.7 * stones


def _engine(rng: Rng, cycles: int, firings: tuple[float, ...], pipe: float) -> Signal:
    """Each firing, at its share of the cycle, sends a puff down the exhaust."""
    parts = []
    for start in beats(rng, SECONDS, cycles, 0.03):
        for cylinder, share in enumerate(firings):
            puff = layer(
                (0, 1, thud(rng, pipe, 4.5 / pipe)),
                (0, 0.4, burst(rng, 0.02, 300, 1900)),
            )
            force = rng.uniform(0.8, 1) * (1 - 0.12 * cylinder)
            parts.append((start + share * SECONDS / cycles, force, puff))
    return unit(band(np.tanh(1.5 * wrap(layer(*parts), SECONDS)), 45, 2600))


def skateboard(rng: Rng) -> Signal:
    """Hard wheels roar, and both axles clack over each crack."""
    roll = noise(rng, SECONDS, 220, 1100) * (0.8 + 0.2 * throb(SECONDS, 61))
    bearings = sough(rng, SECONDS, 1900 + 120 * drift(rng, SECONDS, 1.5), 160)
    parts = [(0.0, 0.2, roll), (0.0, 0.07, bearings), (0.0, 0.1, _road(rng, 150))]
    for at in beats(rng, SECONDS, 4, 0.15):
        for axle, hertz in ((0.2, 430), (0.31, 370)):
            parts.append(
                (at + axle, rng.uniform(0.5, 0.8), knock(rng, WOOD, hertz, 0.06))
            )
    return wrap(layer(*parts), SECONDS)


def bicycle(rng: Rng) -> Signal:
    """The chain ticks over the teeth, harder with each push, and one pedal squeaks."""
    links = [
        (at, rng.uniform(0.5, 1), knock(rng, METAL, rng.uniform(2700, 3000), 0.012))
        for at in beats(rng, SECONDS, 80, 0.1)
    ]
    chain = wrap(layer(*links), SECONDS) * (0.4 + 0.6 * throb(SECONDS, 8))
    parts = [(0.0, 0.09, _road(rng, 220)), (0.0, 0.4, chain)]
    for at in beats(rng, SECONDS, 4, 0.02):
        squeak = creak(rng, 0.14, knock(rng, METAL, 1500, 0.012), 380, 520, 440)
        parts.append((at + 0.15, rng.uniform(0.06, 0.14), squeak))
    parts.append((1.9, 0.15, knock(rng, METAL, 720, 0.1)))
    return wrap(layer(*parts), SECONDS)


def motorcycle(rng: Rng) -> Signal:
    """An uneven twin with a holed silencer."""
    engine = _engine(rng, 74, (0, 0.42), 135)
    rasp = noise(rng, SECONDS, 900, 3200) * engine**2
    return (engine + 0.6 * rasp) * (1 + 0.1 * drift(rng, SECONDS, 2)) + 0.08 * _road(
        rng, 200
    )


def tractor(rng: Rng) -> Signal:
    """One slow diesel cylinder, its tappets, and a loose mudguard."""
    parts = [(0.0, 1.0, _engine(rng, 30, (0,), 72)), (0.0, 0.12, _road(rng, 80))]
    for at in beats(rng, SECONDS, 60, 0.06):
        parts.append(
            (
                at,
                rng.uniform(0.08, 0.2),
                knock(rng, METAL, rng.uniform(1150, 1350), 0.03),
            )
        )
    for at in rng.uniform(0, SECONDS, 8):
        parts.append((at, 0.12, knock(rng, METAL, 480, 0.12)))
    return wrap(layer(*parts), SECONDS)


def car(rng: Rng) -> Signal:
    """Four muffled cylinders, the whine of a gearbox, and the road."""
    engine = unit(band(_engine(rng, 56, (0, 0.25, 0.5, 0.75), 95), 50, 650))
    gears = np.sin(closed_phase(560 + 7 * drift(rng, SECONDS, 1.5)))
    return engine + 0.02 * gears + 0.3 * _road(rng, 260)


def submarine(rng: Rng) -> Signal:
    """An electric motor, the beat of the screw, and one soft ping."""
    screw = noise(rng, SECONDS, 90, 420) * (0.3 + 0.7 * throb(SECONDS, 14))
    ping = reverb(rng, knock(rng, ((1, 1, 1),), 1175, 0.7), 1.6, 1)
    boat = layer(
        (0, 0.22, hum(SECONDS, 73, 1, 0.8, 0.4, 0.3, 0, 0.12)),
        (0, 0.7, screw),
        (0, 0.25, bubbles(rng, rng.uniform(0, SECONDS, 110), 200, 850)),
        (0.8, 0.1, ping),
    )
    return wrap(boat, SECONDS)

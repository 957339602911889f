"""The dead in numbers: a few dozen throats and tools, copied near and far."""

import effects
import numpy as np
from beasts import zombie_snarl
from dsp import (
    Rng,
    Signal,
    band,
    curve,
    drift,
    frames,
    layer,
    noise,
    resample,
    reverb,
    unit,
    wrap,
)
from materials import grains, thud
from voices import utter

CROWD_SECONDS = 15
MOANS = ("m@aou", "uoa@m", "r@aar", "oouum", "@aeer", "mraao", "uurrm")


def _moan(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """A throat pitched between `low` and `high` hertz; the deeper, the larger."""
    depth = rng.random()
    hertz = high * (low / high) ** depth
    return utter(
        rng,
        seconds,
        MOANS[rng.integers(len(MOANS))],
        pitch=[hertz * bend * rng.uniform(0.9, 1.1) for bend in (0.85, 1.1, 1, 0.75)],
        effort=(0, *rng.uniform(0.5, 1, 3), 0.4, 0),
        breath=(0.3, 0.15, 0.45),
        rasp=rng.uniform(0.4, 1),
        size=0.92 + 0.36 * depth,
    )


def _scatter(rng: Rng, takes: list[Signal], count: int, high: float) -> Signal:
    """A loop of `count` takes, spread with no long gap, and dulled above `high`."""
    loop = wrap(np.zeros(1), CROWD_SECONDS)
    for n in range(count):
        take = resample(takes[n % len(takes)], rng.uniform(0.88, 1.14))
        start = round((n + rng.random()) / count * len(loop))
        places = np.arange(start, start + len(take)) % len(loop)
        loop[places] += rng.uniform(0.35, 1) * take
    loop = band(loop, 60, high)
    return loop / float(loop.std())


def _from_footfall(loop: Signal) -> Signal:
    """Start just before the sharpest sound, which masks the step that Vorbis leaves."""
    return np.roll(loop, frames(0.01) - int(np.abs(np.diff(loop, 2)).argmax()))


def _shuffle(rng: Rng) -> Signal:
    """One foot falls, and the other is dragged after it."""
    drag = grains(rng, curve(rng.uniform(0.3, 0.6), 0, 2400, 1500, 0), 400, 2600)
    return layer((0, 1, thud(rng, rng.uniform(70, 115), 0.13)), (0.12, 0.5, drag))


def _mutter(rng: Rng) -> Signal:
    """A few syllables of grumbling."""
    hertz = rng.uniform(75, 120)
    syllables = []
    start = 0.0
    for n in range(rng.integers(2, 5)):
        seconds = rng.uniform(0.2, 0.4)
        syllables.append((start, 0.85**n, _moan(rng, seconds, hertz * 0.9, hertz)))
        start += seconds * 0.9
    return layer(*syllables)


def groan_chorus(rng: Rng) -> Signal:
    """A foreman's "uh-HUH", and thirteen more not quite with him."""
    parts = []
    for n in range(14):
        hertz = rng.uniform(72, 150) if n else 96
        size = 1.45 - hertz / 290
        late, level = (rng.uniform(0.02, 0.14), rng.uniform(0.3, 0.6)) if n else (0, 1)
        uh = utter(
            rng,
            0.28,
            "m@@",
            pitch=(hertz, hertz * 0.9),
            effort=(0, 1, 1, 0.6, 0),
            size=size,
        )
        huh = utter(
            rng,
            rng.uniform(0.5, 0.75),
            "@aaom",
            pitch=(hertz, hertz * 1.25, hertz * rng.uniform(1.25, 1.45)),
            effort=(0, 0.7, 1, 0.9, 0.7, 0.3, 0),
            breath=(1, 0.3, 0.1, 0.1, 0.15, 0.3),
            size=size,
        )
        parts += [(late, 0.65 * level, uh), (late + 0.35, level, huh)]
    return reverb(rng, layer(*parts), 0.7, 0.3)


def horde(rng: Rng) -> Signal:
    """Hundreds far off, dozens nearer and a few close by, over their feet."""
    seconds = CROWD_SECONDS
    moans = [_moan(rng, rng.uniform(1.1, 2.6), 62, 210) for _ in range(41)]
    feet = [_shuffle(rng) for _ in range(13)]
    snarls = [zombie_snarl(rng) for _ in range(4)]
    surge = 1 + 0.25 * drift(rng, seconds, 0.45)
    crowd = layer(
        (0, 0.6, _scatter(rng, moans, 320, 1100) * surge),
        (0, 0.6, _scatter(rng, moans, 30, 2800)),
        (0, 0.7, _scatter(rng, moans[-9:], 9, 4500)),
        (0, 0.22, _scatter(rng, snarls, 4, 3200)),
        (0, 0.35, _scatter(rng, feet, 420, 2200)),
        (0, 0.35, _scatter(rng, feet, 36, 4500)),
        (0, 0.5, noise(rng, seconds, 45, 140) * surge),
    )
    return _from_footfall(wrap(reverb(rng, crowd, 1.4, 0.4), seconds))


def toil(rng: Rng) -> Signal:
    """A field of hoes and sickles, straw underfoot, and the crew's grumbling."""
    seconds = CROWD_SECONDS
    hoes = [unit(effects.hoe(rng)) for _ in range(9)]
    sickles = [unit(effects.scythe(rng)) for _ in range(7)]
    mutters = [_mutter(rng) for _ in range(17)]
    steps = [effects.step_grass(rng) for _ in range(7)]
    field = layer(
        (0, 0.6, _scatter(rng, hoes, 90, 1400)),
        (0, 0.7, _scatter(rng, hoes, 19, 3000)),
        (0, 0.3, _scatter(rng, sickles, 50, 2400)),
        (0, 0.35, _scatter(rng, sickles, 11, 4200)),
        (0, 0.5, _scatter(rng, mutters, 46, 800)),
        (0, 0.4, _scatter(rng, mutters, 7, 1700)),
        (0, 0.2, _scatter(rng, steps, 110, 2600)),
    )
    return wrap(reverb(rng, field, 1, 0.6), seconds)

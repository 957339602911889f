"""The cries of skeletons, ghosts and the sprites of the wood."""

import numpy as np
from beasts import rattle
from dsp import Rng, Signal, curve, drift, layer, noise, phase, resonate, reverb, unit
from materials import (
    BAR,
    BELL,
    WOOD,
    burst,
    chirp,
    creak,
    crunch,
    grains,
    knock,
    thud,
    tumble,
)
from voices import utter


def _chatter(rng: Rng, starts: Signal, first: float, last: float) -> Signal:
    """Teeth, in a hollow skull."""
    clacks = []
    for start, hertz in zip(
        starts, np.geomspace(first, last, len(starts)), strict=True
    ):
        clack = knock(rng, WOOD, hertz * rng.uniform(0.93, 1.07), 0.035)
        clacks.append((start, rng.uniform(0.7, 1), clack))
        clacks.append((start, 0.4, knock(rng, BAR, 480, 0.05)))
    return np.tanh(2 * unit(layer(*clacks)))


def _whisper(rng: Rng, seconds: float, vowels: str, *effort: float) -> Signal:
    return utter(
        rng, seconds, vowels, pitch=(200, 200), effort=effort, breath=(1, 1), size=0.95
    )


def bones_rise(rng: Rng) -> Signal:
    """Bones find each other from the feet up, and the jaw is tried."""
    return layer(
        (0, 0.4, crunch(rng, 0.35, 300, 2000)),
        (0.04, 0.7, _chatter(rng, 0.55 * np.linspace(0, 1, 13) ** 0.7, 380, 1300)),
        (0.15, 0.25, creak(rng, 0.4, knock(rng, WOOD, 800, 0.012), 30, 80)),
        (0.72, 1, _chatter(rng, np.array([0, 0.09]), 1150, 1050)),
    )


def bones_attack(rng: Rng) -> Signal:
    return layer(
        (0, 1, _chatter(rng, np.linspace(0, 0.3, 9), 1000, 1600)),
        (0.05, 0.4, _whisper(rng, 0.4, "aae", 0, 0.6, 1, 0)),
    )


def bones_fall(rng: Rng) -> Signal:
    """A heap of sticks, and the skull bounces last."""
    bounces = 0.42 * (1 - 0.62 ** np.arange(5))
    skull = [(at, 1 - 2 * at, knock(rng, BAR, 430, 0.08)) for at in bounces]
    heap = layer(
        (0, 0.8, burst(rng, 0.03, 900, 5000)),
        (0, 1, tumble(rng, WOOD, rng.triangular(0, 0.14, 0.55, 32), 450, 1900)),
        (0.16, 0.4, thud(rng, 120, 0.1)),
        (0.5, 0.5, layer(*skull)),
    )
    return np.tanh(1.6 * unit(heap))


def _wail(rng: Rng, seconds: float, vowels: str, *pitch: float) -> Signal:
    """One voice, its own shadow a little flat, and wind through both."""
    effort = (0, 0.7, 1, 0.8, 0.4, 0)
    parts = []
    for bend, level in ((1, 1), (0.97, 0.6)):
        voice = utter(
            rng,
            seconds,
            vowels,
            pitch=[hertz * bend for hertz in pitch],
            effort=effort,
            breath=(0.6, 0.12, 0.15, 0.6),
            rasp=0,
            size=0.86,
        )
        parts.append((0.0, level, voice))
    wind = resonate(noise(rng, seconds, 400, 3000), 2 * curve(seconds, *pitch), 45)
    parts.append((0, 0.6, unit(wind) * curve(seconds, *effort)))
    return unit(layer(*parts))


def ghost_rise(rng: Rng) -> Signal:
    """The echo comes before the voice."""
    moan = _wail(rng, 0.7, "oouu", 370, 410, 300, 250)
    return reverb(rng, reverb(rng, moan, 0.6, 0.7)[::-1], 0.7, 0.6)


def ghost_attack(rng: Rng) -> Signal:
    shriek = layer(
        (0, 0.6, _whisper(rng, 0.2, "ae", 0, 1, 0.8, 0)),
        (0.02, 1, _wail(rng, 0.4, "aaee", 480, 760, 880, 930)),
    )
    return reverb(rng, shriek, 0.24, 0.6)


def ghost_fall(rng: Rng) -> Signal:
    """It sinks, and is only breath."""
    sigh = layer(
        (0, 1, _wail(rng, 0.8, "aaou", 640, 560, 380, 230)),
        (0.4, 0.35, _whisper(rng, 0.7, "aou", 0, 1, 0.4, 0)),
    )
    return reverb(rng, sigh, 0.9, 0.55)


def _squeak(rng: Rng, seconds: float, vowels: str, *pitch: float) -> Signal:
    effort, breath = (0, 1, 0.9, 0.6, 0), (0.6, 0.15, 0.3)
    return utter(
        rng, seconds, vowels, pitch=pitch, effort=effort, breath=breath, size=0.55
    )


def sprite_rise(rng: Rng) -> Signal:
    """A giggle in the leaves."""
    parts = [
        (0.0, 0.35, grains(rng, curve(0.45, 300, 2200, 0), 2000, 7000)),
        (0.05, 0.15, knock(rng, BELL, 2790, 0.4)),
    ]
    for n, hertz in enumerate((820, 1040, 980, 900, 1120)):
        hee = _squeak(rng, 0.085, "ee", hertz * 0.9, hertz * 1.1, hertz)
        parts.append((0.14 + 0.1 * n, 1 - 0.08 * n, hee))
    return reverb(rng, layer(*parts), 0.4, 0.25)


def sprite_attack(rng: Rng) -> Signal:
    """Thorns bristle: "tch-nyah!"."""
    jeer = _squeak(rng, 0.28, "meaa", 700, 1050, 1300, 1150)
    return layer(
        (0, 0.6, crunch(rng, 0.09, 3000, 8000)),
        (0.06, 0.7, rattle(rng, jeer, 0.28, 60)),
    )


def sprite_fall(rng: Rng) -> Signal:
    """A twig snaps, and a small voice spirals down."""
    spin = 1 + 0.6 * np.sin(phase(curve(0.5, 22, 11)))
    cry = _squeak(rng, 0.5, "eeou", 1400, 1150, 760, 480) * spin
    leaves = noise(rng, 0.4, 2000, 6000) * (1 + drift(rng, 0.4, 50))
    return layer(
        (0, 0.8, knock(rng, WOOD, 1250, 0.04)),
        (0.02, 0.7, cry),
        (0.04, 0.1, chirp(0.45, 2800, 2300, 1500, 960)),
        (0.4, 0.1, leaves * curve(0.4, 0, 1, 0.3, 0)),
    )

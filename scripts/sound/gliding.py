"""Loops of the transports that glide: on water, on snow and through the air."""

from dsp import Rng, Signal, curve, drift, layer, noise, wrap
from materials import (
    METAL,
    WOOD,
    bubble,
    bubbles,
    burst,
    creak,
    crunch,
    grains,
    knock,
    thud,
)
from textures import beats, gurgle, sough, throb
from waters import lap

SECONDS = 3.6


def paddle(rng: Rng) -> Signal:
    """The blade goes in, draws an eddy, knocks the gunwale and drips."""
    parts = [(0.0, 0.03, noise(rng, SECONDS, 250, 1500))]
    for at in beats(rng, SECONDS, 3, 0.04):
        pull = noise(rng, 0.65, 250, 1300) * curve(0.65, 0, 1, 0.7, 0)
        stroke = layer(
            (0, 0.35, burst(rng, 0.18, 800, 4200)),
            (0.02, 0.5, bubble(rng.uniform(210, 280), 0.12)),
            (0.05, 0.35, pull),
            (0.15, 0.6, gurgle(rng, 0.5, 28, 240, 950)),
            (0.66, 0.2, knock(rng, WOOD, rng.uniform(170, 210), 0.1)),
            (0.72, 0.22, gurgle(rng, 0.45, 9, 1300, 3300)),
        )
        parts.append((at + 0.1, rng.uniform(0.8, 1), stroke))
    return wrap(layer(*parts), SECONDS)


def sail(rng: Rng) -> Signal:
    """The bow wave, a working mast, and canvas that shivers and fills."""
    heave = 0.5 + 0.5 * throb(SECONDS, 2)
    shiver = noise(rng, 0.8, 180, 1300) * throb(0.8, 7) ** 3 * curve(0.8, 0, 0.7, 1, 0)
    boat = layer(
        (0, 0.2, noise(rng, SECONDS, 450, 3400) * heave),
        (0, 0.25, bubbles(rng, rng.uniform(0, SECONDS, 420), 600, 3200)),
        (0.5, 0.6, lap(rng)),
        (2.3, 0.5, lap(rng)),
        (1, 0.2, creak(rng, 0.9, knock(rng, WOOD, 300, 0.03), 16, 55, 30)),
        (2.4, 0.4, shiver),
        (3.1, 0.3, thud(rng, 95, 0.16)),
    )
    return wrap(boat, SECONDS)


def burner(rng: Rng) -> Signal:
    """A balloon: the valve opens on a roar of flame, and then the wicker is heard."""
    blast = curve(2.3, 0, *[1] * 7, 0.8, 0.2, 0) * (1 + 0.2 * drift(rng, 2.3, 28))
    balloon = layer(
        (0, 0.2, noise(rng, SECONDS, 140, 900)),
        (0.2, 0.12, knock(rng, METAL, 1700, 0.04)),
        (0.22, 0.7, noise(rng, 2.3, 80, 600) * blast),
        (0.22, 0.16, noise(rng, 2.3, 1200, 4800) * blast),
        (2.7, 0.2, creak(rng, 0.6, knock(rng, WOOD, 760, 0.012), 20, 55, 25)),
    )
    return wrap(balloon, SECONDS)


def broom(rng: Rng) -> Signal:
    """Air sings through the twigs, on a witch's tritone, and sparks fall behind."""
    swoop = 1 + 0.035 * drift(rng, SECONDS, 1.2)
    flutter = 1 + 0.45 * drift(rng, SECONDS, 24)
    flight = layer(
        (0, 0.7, sough(rng, SECONDS, 520 + 330 * throb(SECONDS, 2), 380)),
        (0, 0.22, sough(rng, SECONDS, 784 * swoop, 10)),
        (0, 0.16, sough(rng, SECONDS, 1109 * swoop, 12)),
        (0, 0.08, noise(rng, SECONDS, 2200, 5500) * flutter),
        (0, 0.2, grains(rng, 30 * flutter, 6000, 11_000)),
    )
    return wrap(flight, SECONDS)


def skis(rng: Rng) -> Signal:
    """Each ski hisses forward in turn, after its pole has bitten."""
    parts = [(0.0, 0.08, noise(rng, SECONDS, 900, 4500))]
    for n, at in enumerate(beats(rng, SECONDS, 4, 0.04)):
        push = curve(1, 0, 1, 0.7, 0.4, 0.15, 0)
        edge = 1500 if n % 2 else 1900
        parts += [
            (at + 0.05, 0.3, crunch(rng, 0.1, 600, 2400)),
            (at + 0.05, 0.2, thud(rng, 140, 0.06)),
            (at + 0.1, 0.33, noise(rng, 1, edge, 3 * edge) * push),
            (at + 0.1, 0.18, noise(rng, 1, 170, 600) * push),
            (at + 0.1, 0.2, grains(rng, 1500 * push**2, 1200, 4500)),
        ]
    return wrap(layer(*parts), SECONDS)

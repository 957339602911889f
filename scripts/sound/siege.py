"""The night of the horde: the alarm, arrows, bile, and walls that hold or give."""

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
    strike,
    times,
    unit,
)
from materials import (
    CHURCH_BELL,
    METAL,
    STONE,
    WOOD,
    bubble,
    bubbles,
    burst,
    creak,
    crunch,
    grains,
    knock,
    thud,
    tumble,
    whoosh,
)
from notation import hertz_of


def cow_horn(rng: Rng, note: str, seconds: float) -> Signal:
    """The lips scoop up to the note and sag off it; more wind makes it brighter."""
    bend = curve(seconds, 0.84, 0.99, 1, 1, 1.005, 1, 1, 0.995, 0.92)
    turn = phase(hertz_of(note) * bend * (1 + 0.006 * drift(rng, seconds, 25)))
    wind = curve(seconds, 0, 0.8, 0.9, 1, 1, 0.95, 0.9, 0.7, 0)
    wind *= 1 + 0.08 * drift(rng, seconds, 11)
    buzz = 0.1 * wind * noise(rng, seconds, 400, 2500)
    for n in range(1, 16):
        buzz += np.sin(n * turn) * wind ** (1 + n / 3) / n
    bore = resonate(buzz, curve(seconds, 520, 560, 520), 260)
    return unit(bore + 0.8 * resonate(buzz, curve(seconds, 1200, 1200), 350))


def horde_horn(rng: Rng) -> Signal:
    """A short call and a long one from the hill, and the church takes it up."""
    call = layer(
        (0, 0.8, cow_horn(rng, "E3", 0.6)), (0.55, 1, cow_horn(rng, "B3", 1.5))
    )
    alarm = layer(
        (0, 0.7, call),
        (0.42, 0.12, call),
        (1.35, 0.9, knock(rng, CHURCH_BELL, hertz_of("E4"), 2)),
        (2.05, 1, knock(rng, CHURCH_BELL, hertz_of("E4"), 2.3)),
    )
    return reverb(rng, band(np.pad(alarm, 2000), 130, 2400), 1.7, 0.9)


def bow(rng: Rng) -> Signal:
    """The string slaps home and thrums, and the fletching hisses away."""
    t = times(0.26)
    turn = phase(rng.uniform(115, 165) * (1 + 0.35 * np.exp(-t / 0.02)))
    string = np.zeros(len(t))
    for n in range(1, 14):
        string += np.sin(n * turn) * np.exp(-7 * n * t) / n
    flight = rng.uniform(3000, 4200)
    return layer(
        (0, 0.9, unit(string * strike(0.26))),
        (0, 0.6, knock(rng, WOOD, rng.uniform(380, 520), 0.05)),
        (0, 0.5, burst(rng, 0.02, 1200, 5500)),
        (0.01, 0.35, whoosh(rng, 0.28, flight, flight * 0.8, 1500)),
    )


def arrow_hit(rng: Rng) -> Signal:
    """The head goes in, and the shaft quivers."""
    quiver = creak(rng, 0.24, knock(rng, WOOD, 540, 0.025), 52, 46, 42)
    return layer(
        (0, 0.25, whoosh(rng, 0.06, 3800, 2400)),
        (0.035, 0.8, thud(rng, 160, 0.09)),
        (0.035, 0.8, burst(rng, 0.025, 900, 4800)),
        (0.04, 0.5, crunch(rng, 0.08, 500, 2600)),
        (0.04, 0.9, quiver * np.linspace(1, 0, len(quiver)) ** 2),
    )


def bile_splat(rng: Rng) -> Signal:
    """A thick gob lands, spatters, and eats into what it hit."""
    fizz = curve(0.7, 0, 1, 0.6, 0.3, 0.1, 0)
    return layer(
        (0, 1, burst(rng, 0.09, 450, 3200)),
        (0, 0.5, thud(rng, 125, 0.1)),
        (0.01, 0.6, bubble(340, 0.11, -0.5)),
        (0.02, 0.8, bubbles(rng, rng.triangular(0, 0.02, 0.3, 50), 280, 1700)),
        (0.08, 0.13, noise(rng, 0.7, 3200, 8000) * fizz),
        (0.08, 0.3, grains(rng, 500 * fizz, 2200, 7000)),
    )


def bloated_burst(rng: Rng) -> Signal:
    """Hide stretches and splits, the gas flaps out, and the rest rains down."""
    blast = layer(
        (0, 1, thud(rng, 54, 0.45)),
        (0, 1, burst(rng, 0.2, 220, 3600)),
        (0, 0.6, bubble(150, 0.2, -0.5)),
        (0.01, 0.7, crunch(rng, 0.35, 350, 2800)),
    )
    parts = [
        (0.0, 0.25, creak(rng, 0.1, bubble(480, 0.02), 90, 320)),
        (0.09, 1, np.tanh(2.5 * unit(blast))),
        (0.14, 0.35, creak(rng, 0.5, burst(rng, 0.025, 180, 1100), 70, 42, 22)),
        (0.12, 0.6, bubbles(rng, rng.triangular(0, 0.05, 0.9, 130), 220, 2000)),
    ]
    for start in rng.triangular(0.35, 0.5, 1.25, 14):
        gobbet = burst(rng, 0.06, 350, rng.uniform(1200, 3200))
        parts.append((start, 0.45 * (1.4 - start), gobbet))
    return reverb(rng, layer(*parts), 0.6, 0.2)


def wall_hit(rng: Rng) -> Signal:
    """A body against stakes: they boom and chatter, and nails drag down them."""
    stake = rng.uniform(115, 165)
    blow = layer(
        (0, 0.9, thud(rng, rng.uniform(70, 90), 0.18)),
        (0, 1, knock(rng, WOOD, stake, 0.24)),
        (0, 0.6, knock(rng, WOOD, stake * 2.4, 0.11)),
        (0, 0.5, burst(rng, 0.04, 500, 2600)),
        (0.05, 0.35, tumble(rng, WOOD, rng.uniform(0, 0.16, 5), 260, 620)),
        (0.09, 0.14, creak(rng, 0.2, burst(rng, 0.008, 1100, 3800), 190, 90)),
    )
    return reverb(rng, np.tanh(1.5 * unit(blow)), 0.45, 0.2)


def wall_break(rng: Rng) -> Signal:
    """Three stakes snap, and the wall comes down on its footing."""
    parts = [
        (0.04, 0.35, creak(rng, 0.35, knock(rng, WOOD, 240, 0.04), 30, 85, 55)),
        (0.3, 1, thud(rng, 58, 0.5)),
        (0.3, 0.8, tumble(rng, WOOD, rng.triangular(0, 0.1, 0.95, 26), 130, 800)),
        (0.36, 0.4, tumble(rng, STONE, rng.triangular(0, 0.1, 0.9, 18), 300, 1500)),
        (0.5, 0.1, tumble(rng, METAL, rng.uniform(0, 0.5, 4), 1800, 3400)),
        (0.4, 0.14, grains(rng, curve(1.1, 900, 350, 80, 0), 900, 5000)),
    ]
    for start, hertz in ((0.0, 330), (0.11, 450), (0.25, 210)):
        parts.append((start, 0.9, knock(rng, WOOD, hertz, 0.13)))
        parts.append((start, 0.9, burst(rng, 0.04, 900, 6000)))
        parts.append((start, 0.6, crunch(rng, 0.2, 800, 4800)))
    return reverb(rng, np.tanh(1.8 * unit(layer(*parts))), 0.8, 0.25)


def bite(rng: Rng) -> Signal:
    """Leaves lunge, two hollow jaws clap shut, and sap runs."""
    return layer(
        (0, 0.3, whoosh(rng, 0.14, 700, 2300, 1500)),
        (0, 0.25, grains(rng, curve(0.1, 300, 2200), 1800, 6000)),
        (0.08, 0.7, knock(rng, WOOD, 880, 0.035)),
        (0.095, 1, knock(rng, WOOD, 370, 0.08)),
        (0.095, 0.7, bubble(300, 0.08, -0.45)),
        (0.095, 0.8, crunch(rng, 0.14, 900, 5000)),
        (0.15, 0.3, bubbles(rng, rng.uniform(0, 0.2, 22), 450, 1900)),
        (0.24, 0.3, crunch(rng, 0.15, 350, 1500)),
    )


def trample(rng: Rng) -> Signal:
    """A heel snaps stalks, and grinds something ripe into the soil."""
    return layer(
        (0, 0.8, thud(rng, 88, 0.15)),
        (0, 0.7, crunch(rng, 0.2, 1100, 5000)),
        (0.01, 0.5, tumble(rng, WOOD, rng.uniform(0, 0.13, 6), 1100, 2900)),
        (0.06, 0.45, bubbles(rng, rng.uniform(0, 0.18, 26), 300, 1200)),
        (0.17, 0.5, thud(rng, 112, 0.1)),
        (0.16, 0.4, grains(rng, curve(0.26, 900, 2200, 500, 0), 450, 2600)),
    )

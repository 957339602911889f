"""Signal arithmetic. Time is the last axis; stereo has two rows."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Signal = NDArray[np.float64]
Rng = np.random.Generator
Recipe = Callable[[Rng], Signal]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def unit(signal: Signal) -> Signal:
    """Scale to a peak of 1."""
    return signal / float(np.abs(signal).max())


def curve(seconds: float, *values: float) -> Signal:
    """Pass through evenly spaced values, easing into each."""
    place = np.linspace(0, len(values) - 1, frames(seconds))
    eased = np.floor(place) + (1 - np.cos(np.pi * (place % 1))) / 2
    return np.asarray(np.interp(eased, np.arange(len(values)), values))


def drift(rng: Rng, seconds: float, per_second: float) -> Signal:
    """Wander between -1 and 1, and end at the start."""
    values = rng.uniform(-1, 1, max(2, round(seconds * per_second)))
    return curve(seconds, *values, values[0])


def strike(seconds: float, attack: float = 0.001) -> Signal:
    """An envelope that rises at once and dies away to nothing."""
    t = times(seconds)
    fall = np.exp(-5 * t / seconds) * (1 - (t / seconds) ** 4)
    return np.asarray((1 - np.exp(-t / attack)) * fall)


def phase(hertz: Signal) -> Signal:
    return np.cumsum(hertz) * (2 * np.pi / RATE)


def spectrum_hertz(signal: Signal) -> Signal:
    return np.asarray(np.maximum(np.fft.rfftfreq(signal.shape[-1], 1 / RATE), 1e-3))


def shape(signal: Signal, response: Signal) -> Signal:
    """Filter in a circle, so that a loop stays a loop."""
    return np.asarray(np.fft.irfft(np.fft.rfft(signal) * response, signal.shape[-1]))


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep `low` to `high` hertz, with slopes of 12 dB an octave."""
    hertz = spectrum_hertz(signal)
    power = (1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)
    return shape(signal, power**-0.5)


def resample(signal: Signal, ratio: float) -> Signal:
    """Make `ratio` times as many samples, which plays that much slower and lower."""
    length = round(signal.shape[-1] * ratio)
    return np.asarray(np.fft.irfft(np.fft.rfft(signal), length) * ratio)


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """Pink noise within a band. It loops."""
    white = rng.standard_normal(frames(seconds))
    pink = shape(white, np.maximum(spectrum_hertz(white), low) ** -0.5)
    limited = band(pink, low, high)
    return limited / float(3 * limited.std())


def resonate(signal: Signal, hertz: Signal, width: float) -> Signal:
    """A moving two-pole resonance, such as a formant. Passes what lies below."""
    radius = math.exp(-math.pi * width / RATE)
    damping = radius * radius
    feedback = 2 * radius * np.cos(2 * np.pi * hertz / RATE)
    driven = signal * (1 - feedback + damping)
    out = []
    last = before = 0.0
    for sample, back in zip(driven.tolist(), feedback.tolist(), strict=True):
        last, before = sample + back * last - damping * before, last
        out.append(last)
    return np.array(out)


def layer(*parts: tuple[float, float, Signal]) -> Signal:
    """Mix parts given as (start in seconds, gain, signal)."""
    length = max(frames(start) + part.shape[-1] for start, _, part in parts)
    mix = np.zeros((*parts[0][2].shape[:-1], length))
    for start, level, part in parts:
        mix[..., frames(start) : frames(start) + part.shape[-1]] += level * part
    return mix


def pan(mono: Signal, position: float) -> Signal:
    """Place at constant power, from -1 (left) to 1 (right)."""
    angle = (position + 1) * math.pi / 4
    return np.stack([mono * math.cos(angle), mono * math.sin(angle)])


def reverb(rng: Rng, dry: Signal, seconds: float, wet: float) -> Signal:
    """Add a room in which the treble dies first. Makes the signal longer."""
    length = dry.shape[-1] + frames(seconds + 0.02)
    size = 1 << length.bit_length()
    channels = []
    for channel in np.atleast_2d(dry):
        fall = strike(seconds, 0.008)
        low = noise(rng, seconds, 250, 1800) * fall**1.3
        high = noise(rng, seconds, 1800, 6000) * fall**2.6
        room = layer((0.018, 1, low), (0.012, 0.9, high))
        # Through the middle of the spectrum, the room's gain is about `wet`.
        room *= 0.35 * wet / np.linalg.norm(room)
        room[0] = 1
        product = np.fft.rfft(channel, size) * np.fft.rfft(room, size)
        channels.append(np.fft.irfft(product, size)[:length])
    return np.stack(channels).reshape(*dry.shape[:-1], length)


def wrap(signal: Signal, seconds: float) -> Signal:
    """Make a loop: what rings past the end sounds over the beginning."""
    length = frames(seconds)
    loop = np.zeros((*signal.shape[:-1], length))
    for start in range(0, signal.shape[-1], length):
        lap = signal[..., start : start + length]
        loop[..., : lap.shape[-1]] += lap
    return loop


def loudness(signal: Signal, window: float | None = None) -> float:
    """Roughly LUFS, of the whole or of the loudest `window` seconds.

    Mono counts twice, because it is played through both speakers.
    """
    hertz = spectrum_hertz(signal)
    shelf = (1 + 2.5 * (hertz / 1700) ** 4) / (1 + (hertz / 1700) ** 4)
    weighted = shape(signal, shelf**0.5 / (1 + (38 / hertz) ** 2))
    power = 2 * np.mean(np.atleast_2d(weighted) ** 2, axis=0)
    span = frames(window) if window else len(power)
    energy = np.cumsum(np.pad(power, (1, max(0, span - len(power)))))
    return 10 * math.log10((energy[span:] - energy[:-span]).max() / span) - 0.7

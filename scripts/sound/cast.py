"""Who speaks with which voice, and how a voice is reshaped into a character."""

from typing import NamedTuple

import numpy as np
from dsp import RATE, Rng, Signal, band, drift, frames, phase, resample, reverb


class Speaker(NamedTuple):
    model: str  # a Piper voice
    pace: float  # 1 is the model's own, and more is slower
    pause: float  # seconds between sentences
    pitch: float  # times the model's own
    size: float  # of the throat: more lowers the formants
    room: tuple[float, float]  # seconds, and wetness
    life: float = 0.667  # how far the intonation strays from the model's average
    chest: float = 0.0  # added bass, as of a mouth close to the ear
    bright: float = 0.0  # added presence
    quaver: float = 0.0  # the tremor of age, as a share of the pitch
    tinny: bool = False  # heard over a small loudspeaker


JOHN, NORMAN = "en_US-john-medium", "en_US-norman-medium"
CORI, KRISTIN, LJ = "en_GB-cori-high", "en_US-kristin-medium", "en_US-ljspeech-medium"

# Those who share a model differ in pitch, throat, pace and room.
CAST = {
    "narrator": Speaker(NORMAN, 1.32, 0.55, 1, 1, (1.5, 0.17), life=0.55, bright=0.3),
    "kai": Speaker(JOHN, 1, 0.28, 1.24, 0.93, (0.3, 0.08), life=0.55),
    "ana": Speaker(CORI, 0.98, 0.18, 1.12, 0.93, (0.5, 0.14), bright=0.3),
    "trader": Speaker(LJ, 1, 0.22, 0.96, 1.02, (0.35, 0.15), life=0.75, bright=0.2),
    "ivan": Speaker(JOHN, 1.14, 0.45, 0.75, 1.13, (0.7, 0.18), life=0.55, bright=0.6),
    "healer": Speaker(KRISTIN, 1.3, 0.42, 1.1, 1.02, (0.45, 0.1), quaver=0.022),
    "traveler": Speaker(NORMAN, 1.2, 0.36, 0.88, 1.05, (0.1, 0), life=0.5, chest=0.3),
    "perk": Speaker(LJ, 1.05, 0.3, 0.74, 1.04, (0.6, 0.12), bright=0.4, quaver=0.018),
    "urban": Speaker(LJ, 0.88, 0.1, 1.2, 0.9, (0.3, 0.08), life=0.75),
    "zora": Speaker(CORI, 1.15, 0.4, 0.98, 1, (1.8, 0.22), life=0.55, bright=0.2),
    "kosmac": Speaker(JOHN, 1.04, 0.22, 0.72, 1.14, (0.3, 0.08), chest=0.3, bright=0.5),
    "herman": Speaker(LJ, 0.94, 0.16, 0.62, 1.12, (0.5, 0.14), life=0.3, bright=0.5),
    "ljubo": Speaker(CORI, 1.02, 0.24, 1.32, 0.86, (0.5, 0.12), life=0.75),
    "gronk": Speaker(NORMAN, 1.3, 0.42, 0.7, 1.2, (0.4, 0.08), chest=0.3, bright=0.6),
    "viktor": Speaker(NORMAN, 1.02, 0.3, 1.14, 0.98, (0.9, 0.12), life=0.3, tinny=True),
}
# Lines that are not spoken as their speaker usually speaks.
MOODS = {
    "line-ana-hold-on": CAST["ana"]._replace(pace=1.1, pitch=1.2, room=(1.1, 0.2)),
    "line-ana-locket": CAST["ana"]._replace(pace=1.1, pause=0.45, room=(2.4, 0.38)),
}


def _move_formants(voice: Signal, ratio: float) -> Signal:
    """Stretch the envelope of each moment's spectrum, and leave its harmonics."""
    size, hop = 2048, 512
    window = np.hanning(size + 1)[:-1]
    padded = np.pad(voice, size)
    out = np.zeros(len(padded))
    bins = np.arange(size // 2 + 1)
    # Ripples finer than this in the spectrum are the pitch, not the throat.
    lag = np.minimum(np.arange(size), size - np.arange(size))
    coarse = np.clip(3 * (1 - lag / frames(0.0028)), 0, 1)
    for start in range(0, len(padded) - size, hop):
        spectrum = np.fft.rfft(padded[start : start + size] * window)
        level = np.log(np.abs(spectrum) + 1e-3 * np.abs(spectrum).max() + 1e-9)
        envelope = np.fft.rfft(np.fft.irfft(level) * coarse).real
        change = np.clip(np.interp(bins / ratio, bins, envelope) - envelope, -2, 2)
        out[start : start + size] += np.fft.irfft(spectrum * np.exp(change)) * window
    return out[size:-size]


def _tremble(rng: Rng, voice: Signal, depth: float) -> Signal:
    seconds = len(voice) / RATE
    tremor = np.sin(phase(5.6 + 0.8 * drift(rng, seconds, 2)))
    place = np.cumsum(1 + depth * tremor)
    wavering = np.interp(place, np.arange(len(voice)), voice)
    return np.asarray(wavering * (1 + 4 * depth * tremor))


def _relay(voice: Signal) -> Signal:
    """A small loudspeaker has no bass and little treble, and is driven too hard."""
    thin = band(voice, 420, 3800)
    return band(np.tanh(2 * thin / np.abs(thin).max()), 300, 4500)


def embody(rng: Rng, take: Signal, speaker: Speaker) -> Signal:
    """The take must be `pitch` times too slow, because it is played that much faster."""
    voice = resample(take, 1 / speaker.pitch)
    voice = _move_formants(voice, 1 / (speaker.size * speaker.pitch))
    if speaker.quaver:
        voice = _tremble(rng, voice, speaker.quaver)
    voice = (
        band(voice, 60, 9500)
        + speaker.chest * band(voice, 60, 220)
        + speaker.bright * band(voice, 2200, 6000)
    )
    if speaker.tinny:
        voice = _relay(voice)
    return reverb(rng, voice, *speaker.room)

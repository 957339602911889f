"""Wordless talk, for the people whose lines are not spoken."""

from functools import partial
from typing import NamedTuple

import numpy as np
from dsp import Recipe, Rng, Signal, band, curve, noise, reverb, unit
from voices import VOWELS, utter

# Seconds between the points of a contour.
STEP = 0.005


class Sound(NamedTuple):
    """A vowel or a consonant, as a place that the mouth passes through."""

    formants: tuple[int, int, int, int]
    seconds: float
    effort: float
    breath: float = 0.0
    hiss: float = 0.0


SOUNDS = {
    **{vowel: Sound(VOWELS[vowel], 0.1, 1) for vowel in "a@eiou"},
    "m": Sound(VOWELS["m"], 0.07, 0.6),
    "n": Sound((260, 1550, 2550, 3300), 0.06, 0.5),
    "l": Sound((340, 1250, 2750, 3400), 0.055, 0.65),
    "r": Sound((400, 1200, 1650, 3200), 0.055, 0.55),
    "w": Sound((300, 620, 2200, 3200), 0.07, 0.65),
    "y": Sound((270, 2150, 2950, 3500), 0.06, 0.6),
    "b": Sound((200, 850, 2100, 3200), 0.055, 0.08),
    "d": Sound((200, 1650, 2600, 3400), 0.05, 0.08),
    "g": Sound((200, 1800, 2100, 3200), 0.055, 0.08),
    "t": Sound((250, 1700, 2650, 3400), 0.055, 0.02, breath=1, hiss=0.35),
    "v": Sound((250, 1050, 2150, 3200), 0.055, 0.3, breath=0.3),
    "z": Sound((260, 1750, 2400, 3300), 0.07, 0.25, breath=0.3, hiss=0.6),
    "s": Sound((300, 1800, 2500, 3300), 0.08, 0.04, breath=1, hiss=1),
    "h": Sound(VOWELS["@"], 0.075, 0.4, breath=1),
    " ": Sound(VOWELS["@"], 0.075, 0, breath=0.5),
}


class Mood(NamedTuple):
    tune: tuple[float, ...]  # semitones from the throat's pitch, over the phrase
    force: tuple[float, ...]
    accent: float  # semitones that a stressed vowel rises
    smile: float  # spread lips raise the formants, and pushed ones lower them
    creak: float  # rasp added to the throat's own


MOODS = {
    "calm": Mood((0, 1, 0.3, -0.5, -2), (0.9, 1, 0.9, 0.7), 1.6, 1, 0),
    "glad": Mood((1.5, 5, 2.5, 4, 7.5), (0.85, 1, 0.95, 0.95), 2.8, 1.05, -0.05),
    "grim": Mood((-1, -2, -3, -4, -6.5), (1, 0.9, 0.75, 0.5), 0.6, 0.96, 0.2),
}


class Throat(NamedTuple):
    hertz: float
    size: float
    # Calm, glad and grim, in letters of `SOUNDS`. A capital is a stressed vowel.
    phrases: tuple[str, str, str]
    seconds: tuple[float, float, float]
    rasp: float = 0.12
    breath: float = 0.08
    span: float = 1.0  # how much of the mood's tune is sung
    slur: float = 0.04  # seconds that the mouth takes to move
    scoop: float = 0.0  # semitones from which each stress is reached
    quaver: float = 0.0  # semitones of tremor
    twang: float = 0.0  # added around 2 kHz, as through the nose
    treble: float = 5000


THROATS = {
    # Clears his throat, and says as little as he can.
    "gruff": Throat(
        98, 1.08, ("h@m gAd@b", "hA gOr@dA", "hr@m gOd@r"), (0.72, 0.7, 0.82),
        rasp=0.7, breath=0.14, span=0.7, slur=0.03,
    ),
    # Round and slow, and hums before and after.
    "bass": Throat(
        80, 1.18, ("mmbOlodum", "hOhobolOm", "mmdOOwum"), (0.98, 0.92, 1.05),
        rasp=0.1, breath=0.04, span=0.8, slur=0.055, treble=2600,
    ),
    # A clerk's patter, through the nose.
    "reedy": Throat(
        152, 0.96, ("nEnimenIne", "nyEminenInye", "nE nemIzen"), (0.78, 0.76, 0.86),
        span=1.1, slur=0.028, twang=2.2,
    ),
    # Slides into every vowel and is in no hurry to leave it.
    "drawl": Throat(
        108, 1.04, ("wEE@lyAa@", "yAAiwOOu", "nAA@wO@l"), (1.04, 1, 1.06),
        rasp=0.3, slur=0.09, scoop=3.5,
    ),
    # Runs out of air halfway.
    "wheeze": Throat(
        134, 1.02, ("hEv@hh sAm@", "hEhehe hhvIh", "hhOz@ hhmUh"), (1, 0.95, 1.05),
        rasp=0.45, breath=0.45, span=0.8, quaver=0.7,
    ),
    # Starts with an "er", and then it all comes at once.
    "lad": Throat(
        138, 0.95, ("@@ dAbayed@", "yAdabadEya", "@m bAd@gu"), (0.8, 0.68, 0.8),
        span=1.25, slur=0.032, scoop=1.2,
    ),
    # Even and warm, in threes.
    "alto": Throat(
        178, 0.89, ("mAlonavEl@", "lAmolanA", "nOvalOm"), (0.94, 0.85, 0.95),
        rasp=0.05, span=0.85, slur=0.05, treble=3800,
    ),
    # Very nearly sings.
    "bright": Throat(
        252, 0.82, ("lIyanelI", "aIlilayIa", "nIle yOne"), (0.76, 0.8, 0.86),
        rasp=0.03, breath=0.05, span=1.35, twang=0.7, treble=7000,
    ),
    # Low and smoky, and trails off in a sigh.
    "husky": Throat(
        160, 0.9, ("zAv@romah", "hAzavUah", "vOz@mUhh"), (0.92, 0.86, 1),
        rasp=0.35, breath=0.36, span=0.75, slur=0.055, scoop=1.5,
    ),
    # Cracked and shaking, with a cackle.
    "crone": Throat(
        222, 0.88, ("nyEEgarAne", "Ehehe nyAA", "yOOi grEn@"), (0.98, 0.94, 1.04),
        rasp=0.55, breath=0.16, quaver=1.2, twang=1.5,
    ),
    # Clipped, and finishes with a full stop.
    "brisk": Throat(
        208, 0.86, ("tAgedite dAt", "dAdatibe tA", "tE tE dabOt"), (0.72, 0.66, 0.72),
        rasp=0.08, span=0.9, slur=0.02, twang=0.4,
    ),
    # A giggle at the back of everything.
    "lass": Throat(
        272, 0.8, ("mm sEmiya", "hihi wEliyA", "Ou sumEn@"), (0.76, 0.8, 0.84),
        rasp=0.03, breath=0.2, span=1.15, scoop=2,
    ),
    # Says things twice, in a sing-song.
    "child": Throat(
        325, 0.72, ("bAba dIdi", "lIli yAyA", "mAam@ nUu"), (0.78, 0.72, 0.92),
        rasp=0.02, breath=0.12, span=1.2, slur=0.045, scoop=1, treble=7000,
    ),
}  # fmt: skip


def _smooth(steps: Signal, seconds: float) -> Signal:
    reach = max(1, round(seconds / STEP * 0.75))
    window = np.hanning(2 * reach + 3)[1:-1]
    padded = np.pad(steps, reach, mode="edge")
    return np.asarray(np.convolve(padded, window / window.sum(), "valid"))


def _mumble(
    throat: Throat, mood: Mood, phrase: str, seconds: float, rng: Rng
) -> Signal:
    sounds = [SOUNDS[letter.lower()] for letter in phrase]
    stresses = np.array([float(letter.isupper()) for letter in phrase])
    lengths = np.array([sound.seconds for sound in sounds]) * (1 + 0.45 * stresses)
    lengths *= rng.uniform(0.88, 1.12, len(phrase))
    lengths[-2:] *= 1.35  # A phrase slows at its end.
    now = np.linspace(0, 1, round(seconds / STEP), endpoint=False)
    playing = np.searchsorted(np.cumsum(lengths) / lengths.sum(), now)

    def track(values: list[float], slur: float) -> Signal:
        return _smooth(np.array(values, dtype=np.float64)[playing], slur)

    def spread(values: tuple[float, ...]) -> Signal:
        return np.asarray(np.interp(now, np.linspace(0, 1, len(values)), values))

    stress = track(list(stresses), 0.09)
    rising = np.maximum(np.gradient(stress), 0)
    semitones = throat.span * (spread(mood.tune) + mood.accent * stress)
    semitones -= throat.scoop * _smooth(rising / rising.max(), 0.06)
    semitones += throat.quaver * np.sin(2 * np.pi * 6.5 * seconds * now)
    formants = [
        track([sound.formants[n] for sound in sounds], throat.slur) for n in range(4)
    ]
    edges = np.clip(np.minimum(now / 0.025, (now[-1] - now) / 0.09), 0, 1)
    force = spread(mood.force) * edges
    effort = track([sound.effort for sound in sounds], 0.022) * (0.75 + 0.25 * stress)
    breath = track([max(sound.breath, throat.breath) for sound in sounds], 0.025)
    voice = utter(
        rng,
        seconds,
        np.stack(formants, axis=1),
        pitch=list(throat.hertz * 2 ** (semitones / 12)),
        effort=list(effort * force),
        breath=list(breath),
        rasp=max(0, throat.rasp + mood.creak),
        size=throat.size / mood.smile,
    )
    voice = unit(voice + throat.twang * band(voice, 1500, 2800))
    hiss = curve(seconds, *(track([sound.hiss for sound in sounds], 0.025) * force))
    # A harmonic that meets a formant would leap out of the phrase.
    voice = np.tanh(1.4 * voice) + 0.22 * hiss * noise(rng, seconds, 2800, 6500)
    return reverb(rng, band(voice, 60, throat.treble), 0.12, 0.06)


RECIPES: dict[str, Recipe] = {
    f"{name}-{feeling}": partial(_mumble, throat, mood, phrase, seconds)
    for name, throat in THROATS.items()
    for (feeling, mood), phrase, seconds in zip(
        MOODS.items(), throat.phrases, throat.seconds, strict=True
    )
}

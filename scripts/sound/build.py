"""Rebuild assets/sound: `python3 scripts/sound/build.py [NAME...]`."""

import subprocess
import sys
import zlib
from pathlib import Path

import ambience
import effects
import numpy as np
import voices
from dsp import RATE, Recipe, Signal, band, curve, frames, gain, loudness
from music_day import music_day
from music_night import music_night

ASSETS = Path(__file__).resolve().parents[2] / "assets" / "sound"
LOOP_FOLDERS = ("ambience", "music")
# One-shots are judged by their loudest moment of this length, loops as a whole.
MOMENT = 0.2
# Vorbis overshoots a little, and the decoded file must stay under -3 dBFS.
CEILING = gain(-4)

# Each file's recipe and loudness. This table is the mix of the game.
SOUNDS: dict[str, tuple[Recipe, float]] = {
    **{f"sfx/step-grass-{take}": (effects.step_grass, -32) for take in "abc"},
    **{f"sfx/step-dirt-{take}": (effects.step_dirt, -32) for take in "abc"},
    **{f"sfx/hoe-{take}": (effects.hoe, -20) for take in "ab"},
    "sfx/swing": (effects.swing, -24),
    "sfx/sow": (effects.sow, -22),
    "sfx/water": (effects.water, -20),
    "sfx/scythe": (effects.scythe, -20),
    "sfx/harvest-pop": (effects.harvest_pop, -17),
    "sfx/sparkle-ting": (effects.sparkle_ting, -22),
    "sfx/pickup": (effects.pickup, -22),
    "sfx/coins": (effects.coins, -20),
    "sfx/cart-load": (effects.cart_load, -20),
    "sfx/eat": (effects.eat, -22),
    "sfx/bake": (effects.bake, -21),
    "sfx/refuse": (effects.refuse, -23),
    "sfx/ui-move": (effects.ui_move, -28),
    "sfx/ui-confirm": (effects.ui_confirm, -22),
    "sfx/ui-back": (effects.ui_back, -23),
    "sfx/order": (effects.order, -18),
    "sfx/objective": (effects.objective, -16),
    "sfx/sleep": (effects.sleep, -18),
    "sfx/dawn": (effects.dawn, -17),
    "sfx/save": (effects.save, -24),
    "sfx/splash": (effects.splash, -20),
    "sfx/crow": (voices.crow, -22),
    "voice/groan-a": (voices.groan_a, -20),
    "voice/groan-b": (voices.groan_b, -20),
    "voice/groan-c": (voices.groan_c, -20),
    "voice/groan-yes": (voices.groan_yes, -19),
    "voice/yawn": (voices.yawn, -21),
    "ambience/ambience-day": (ambience.day, -35),
    "ambience/ambience-night": (ambience.night, -36),
    "ambience/fire": (ambience.fire, -32),
    "ambience/river": (ambience.river, -31),
    "music/music-day": (music_day, -26),
    "music/music-night": (music_night, -28),
}


def tidy(sound: Signal) -> Signal:
    """Take DC and silence off a one-shot, and make both its ends meet zero."""
    sound = band(np.pad(sound, frames(0.1)), 35, 13_000)
    loud = np.abs(sound) / np.abs(sound).max()
    first, last = np.flatnonzero(loud > 0.02)[0], np.flatnonzero(loud > 0.002)[-1]
    sound = sound[max(0, first - frames(0.004)) : last + frames(0.01)]
    sound[: frames(0.004)] *= curve(0.004, 0, 1)
    sound[-frames(0.02) :] *= curve(0.02, 1, 0)
    return sound


def master(sound: Signal, target: float, is_loop: bool) -> Signal:
    sound = sound - sound.mean(axis=-1, keepdims=True) if is_loop else tidy(sound)
    sound = sound * gain(target - loudness(sound, None if is_loop else MOMENT))
    # Round off the few spikes of a crunch instead of turning all of it down.
    knee = CEILING / 2
    under = np.clip(sound, -knee, knee)
    return np.asarray(under + knee * np.tanh((sound - under) / knee))


def encode(sound: Signal, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # A fixed serial number makes the same sound the same bytes.
    options = f"-Q -r -C {sound.ndim} -R {RATE} -q 4 --serial 1"
    pcm = np.round(sound.T * 32_767).astype("<i2").tobytes()
    command = ["oggenc", *options.split(), "-o", str(path), "-"]
    subprocess.run(command, input=pcm, check=True)


def main(wanted: list[str]) -> None:
    if unknown := set(wanted) - {Path(name).name for name in SOUNDS}:
        sys.exit(f"no such sound: {', '.join(sorted(unknown))}")
    for name, (recipe, target) in SOUNDS.items():
        if not wanted or Path(name).name in wanted:
            rng = np.random.default_rng(zlib.crc32(name.encode()))
            sound = master(recipe(rng), target, name.startswith(LOOP_FOLDERS))
            encode(sound, ASSETS / f"{name}.ogg")
            print(name)


if __name__ == "__main__":
    main(sys.argv[1:])

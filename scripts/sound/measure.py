"""Measure the encoded files, and fail on a high peak, DC, a click or a wrong level."""

import sys

import speech
from build import SOUNDS, is_loop
from dsp import RATE, loudness, resample
from mastering import ASSETS, MOMENT, decibels, decode, seam


def check(name: str, target: float) -> bool:
    """Print a file's figures, and say whether they are within bounds."""
    path = ASSETS / f"{name}.ogg"
    if not path.exists():
        print(f"{name:32} missing")
        return False
    sound, rate = decode(path)
    loops = is_loop(name)
    if path.parent == speech.FOLDER:
        level = speech.spoken_loudness(resample(sound[0], RATE / rate))
    else:
        level = loudness(sound, None if loops else MOMENT)
    peak, offset = decibels(sound), decibels(sound.mean(axis=-1))
    edge = seam(sound) if loops else decibels(sound[:, [0, -1]])
    figures = f"{level:9.1f} {peak:7.1f} {offset:7.0f} {edge:10.0f}"
    print(f"{name:32} {sound.shape[-1] / rate:7.2f} {figures}")
    clicks = edge > (0 if loops else -50)
    return not (peak > -3 or offset > -60 or clicks or abs(level - target) > 1)


def main() -> None:
    targets = {name: target for name, (_, target) in SOUNDS.items()}
    targets |= {f"speech/{line}": speech.LOUDNESS for line in speech.lines()}
    print(f"{'':32} seconds  loudness    peak      DC  ends/seam")
    if faulty := [name for name, target in targets.items() if not check(name, target)]:
        sys.exit(f"out of bounds: {', '.join(faulty)}")
    files = {f"{path.parent.name}/{path.stem}" for path in ASSETS.glob("*/*.ogg")}
    if strays := files - set(targets):
        sys.exit(f"made by no recipe or line: {', '.join(sorted(strays))}")


if __name__ == "__main__":
    main()

"""Speak the game's lines: `python3 scripts/sound/speech.py [LINE...]`."""

import os
import re
import subprocess
import sys
import tempfile
import wave
import zlib
from pathlib import Path

import numpy as np
from cast import CAST, MOODS, Speaker, embody
from dsp import RATE, Signal, frames, gain, loudness, resample
from mastering import ASSETS, encode, limit, tidy

TEXT = ASSETS.parent / "text" / "en"
FOLDER = ASSETS / "speech"
VOICES = Path(os.environ.get("PIPER_VOICES", "."))
SPEECH_RATE = 22_050
QUALITY = 3
LOUDNESS = -19

# Spellings that the synthesiser reads rightly. The American voices were trained on
# British phonemes, so they say "ah" as "ar", and "o" as "ah".
RESPELLINGS = {
    "Kai": "Kye",
    "Ana": "Onna",
    "Marković": "Markovitch",
    "Neža": "Nezha",
    "Ivan": "Eevon",
    "Pepelngrad": "Peppeln-grod",
    "Ljubljana": "Lewbl-yonna",
    "Susi": "Soozy",
    "Nova": "Noh-vuh",
    "Alfa": "Alpha",
    "2084": "twenty eighty-four",
    "Forty-nine": "Forty nine",
    "bowed to him": "bowed, to him",
    "bow to him": "bough to him",
    "like crumbs": "like, crumbs",
    "Ten thousand candles": "Ten, thousand, candles",
    "So who is": "So, who, is",
}


def lines() -> dict[str, str]:
    paths = sorted(TEXT.glob("*.ftl"))
    script = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return dict(re.findall(r"^(line-[\w-]+) *= *(.+)$", script, re.MULTILINE))


def respell(text: str) -> str:
    for written, spoken in RESPELLINGS.items():
        text = re.sub(rf"\b{written}\b", spoken, text)
    return text


def spoken_loudness(line: Signal) -> float:
    """Leave out the pauses, or a slow speaker would be made louder than a quick one."""
    span = frames(0.2)
    blocks = np.pad(line, (0, -len(line) % span)).reshape(-1, span)
    levels = blocks.std(axis=1)
    return loudness(blocks[levels > gain(-18) * levels.max()].ravel())


def _read_take(path: Path) -> Signal:
    with wave.open(str(path)) as wav:
        pcm = np.frombuffer(wav.readframes(wav.getnframes()), "<i2")
        return resample(pcm / 32_768, RATE / wav.getframerate())


def _record(speaker: Speaker, texts: list[str]) -> list[Signal]:
    """Piper is under the GPL, so it is only ever run as a program."""
    model = VOICES / f"{speaker.model}.onnx"
    if not model.exists():
        sys.exit(f"no {model}: set PIPER_VOICES to the folder of the voice models")
    options = (
        f"--length-scale {speaker.pace * speaker.pitch} --noise-scale {speaker.life} "
        f"--sentence-silence {speaker.pause * speaker.pitch} --noise-w-scale 0.6"
    )
    with tempfile.TemporaryDirectory() as folder:
        command = ["piper", "-m", str(model), "-d", folder, *options.split()]
        subprocess.run(command, input="\n".join(texts).encode(), check=True)
        # Each file is named by the time at which it was written.
        takes = sorted(Path(folder).iterdir(), key=lambda path: int(path.stem))
        return [_read_take(path) for path in takes]


def main(wanted: list[str]) -> None:
    texts = lines()
    if unknown := set(wanted) - set(texts):
        sys.exit(f"no such line: {', '.join(sorted(unknown))}")
    parts: dict[Speaker, list[str]] = {}
    for name in wanted or texts:
        if (who := name.split("-")[1]) not in CAST:
            sys.exit(f"{name}: nobody in cast.py is called {who}")
        parts.setdefault(MOODS.get(name, CAST[who]), []).append(name)
    for speaker, names in parts.items():
        takes = _record(speaker, [respell(texts[name]) for name in names])
        for name, take in zip(names, takes, strict=True):
            rng = np.random.default_rng(zlib.crc32(name.encode()))
            line = tidy(embody(rng, take, speaker), floor=0.005)
            line = limit(line * gain(LOUDNESS - spoken_loudness(line)))
            # Vorbis smears a sound over its block, which would be a click at an end.
            line = resample(np.pad(line, frames(0.04)), SPEECH_RATE / RATE)
            encode(line, FOLDER / f"{name}.ogg", SPEECH_RATE, QUALITY)
            print(name)


if __name__ == "__main__":
    main(sys.argv[1:])

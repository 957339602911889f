"""Shorthand for scores: runs, accompaniments and drum patterns."""

from collections.abc import Iterable

from notation import Note, midi_key, read

# Keys of the General MIDI drum kit.
KIT = {
    "kick": "C2",
    "rim": "C#2",
    "snare": "D2",
    "clap": "D#2",
    "floor": "F2",
    "hat": "F#2",
    "tom": "A2",
    "crash": "C#3",
    "china": "E3",
    "iron": "F3",
    "jingle": "F#3",
    "cowbell": "G#3",
    "rattle": "A#3",
    "slap": "D#4",
    "hand": "E4",
    "shaker": "A#4",
    "tick": "E5",
    "tock": "F5",
    "sleigh": "B5",
}
STROKES = {"X": 1.0, "x": 0.76, "o": 0.55}


def run(score: str, beats: float) -> str:
    """Give this length to each note that has none."""
    words = score.split()
    return " ".join(w if w == "|" or ":" in w else f"{w}:{beats}" for w in words)


def accompany(
    figure: str, chords: dict[str, str], form: str, metre: int, first_bar: int
) -> list[Note]:
    """Play a bar of `figure` on each chord of `form`. `{0}` is a chord's first note."""
    bars = [figure.format(*chords[name].split()) for name in form.split()]
    return read("|".join(bars), metre, first_bar)


def beat(metre: int, bars: Iterable[int], **drums: str) -> list[Note]:
    """Each drum's pattern divides the bar evenly: `X` hard, `x`, `o` soft, `.` rest."""
    notes = []
    for bar in bars:
        for drum, pattern in drums.items():
            key, step = midi_key(KIT[drum]), metre / len(pattern)
            for n, stroke in enumerate(pattern):
                if stroke != ".":
                    notes.append(
                        Note(bar * metre + n * step, step, key, STROKES[stroke])
                    )
    return notes


def tremolo(notes: list[Note], step: float) -> list[Note]:
    """Pick each note over and over, as on a tamburica."""
    return [
        Note(note.beat + n * step, step, note.key, note.force * (0.8 if n else 1))
        for note in notes
        for n in range(round(note.beats / step))
    ]

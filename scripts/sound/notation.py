"""Scores as text: `B4:1.5 A4:.5 G4 | D4+G4:2 -` is pitch:beats, with `-` a rest."""

from typing import NamedTuple

import numpy as np


class Note(NamedTuple):
    beat: float
    beats: float
    key: int
    force: float


def midi_key(name: str) -> int:
    step = "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b")
    return step + 12 * (int(name[-1]) + 1)


def hertz_of(name: str) -> float:
    return 440 * 2 ** ((midi_key(name) - 69) / 12)


def read(score: str, metre: int, first_bar: int, force: float = 1) -> list[Note]:
    """Parse bars of `metre` beats. The notes of a chord are slightly rolled."""
    notes = []
    for number, bar in enumerate(score.split("|"), first_bar):
        beat = 0.0
        for token in bar.split():
            chord, _, length = token.partition(":")
            beats = float(length or 1)
            accent = 1 if beat == 0 else 0.92 if beat % 1 == 0 else 0.84
            for string, name in enumerate(chord.split("+") if chord != "-" else []):
                start = number * metre + beat + 0.022 * string
                notes.append(Note(start, beats, midi_key(name), force * accent))
            beat += beats
        if beat != metre:
            raise ValueError(f"{beat} beats instead of {metre} in: {bar}")
    return notes


def shift(notes: list[Note], semitones: int) -> list[Note]:
    return [note._replace(key=note.key + semitones) for note in notes]


def swell(notes: list[Note], metre: int, forces: dict[int, float]) -> list[Note]:
    """Hairpins: pass evenly from the force at one bar to the force at the next."""
    beats, levels = [bar * metre for bar in forces], list(forces.values())
    return [
        note._replace(force=note.force * float(np.interp(note.beat, beats, levels)))
        for note in notes
    ]

"""Plays scores on sampled instruments, with a player's unevenness."""

import math
import os
import struct
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from dsp import RATE, Rng, Signal, band, gain, layer, loudness, pan, reverb, wrap
from notation import Note

SOUNDFONT = os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2")
# The loop begins just before the first beat, so that a player may be early.
LEAD_IN = 0.06
EXPRESSION = 11
DRUM_CHANNEL = 9

Event = tuple[float, bytes]


class Part(NamedTuple):
    notes: list[Note]
    program: int  # General MIDI, counted from 0
    level: float  # decibels, of its loudest passage
    pan: float
    held: float = 1.0  # the share of its written length that a note sounds for
    velocity: int = 80
    swells: bool = False  # bowed or blown, so that long notes grow and fade
    drums: bool = False  # each key is a drum, and the program is a kit


class Pulse(NamedTuple):
    tempo: float
    metre: int
    bars: int
    lilt: float = 0.0  # how early the second beat comes, in beats
    rubato: float = 0.02  # how far the tempo strays within a phrase

    def seconds(self, beat: float) -> float:
        """Hurry a little into each phrase of eight bars, and linger at its end."""
        phrase = 8 * self.metre
        sway = 1 - math.cos(math.tau * beat / phrase)
        rubato = -self.rubato * phrase / math.tau * sway
        early = self.lilt * max(0, 1 - abs(beat % self.metre - 1))
        return (beat + rubato - early) * 60 / self.tempo


def _perform(rng: Rng, part: Part, pulse: Pulse) -> list[Event]:
    events = [(0.0, bytes([0xC0, part.program]))]
    notes = sorted(part.notes)
    starts = [
        LEAD_IN + pulse.seconds(note.beat) + rng.triangular(-0.016, 0, 0.016)
        for note in notes
    ]
    for index, (note, start) in enumerate(zip(notes, starts, strict=True)):
        written = pulse.seconds(note.beat + note.beats) - pulse.seconds(note.beat)
        # Letting go of a key late would cut off its next note.
        later = range(index + 1, len(notes))
        again = next((starts[n] for n in later if notes[n].key == note.key), math.inf)
        end = min(start + written * part.held, again - 0.01)
        arch = 0.92 + 0.12 * math.sin(math.pi * (note.beat / pulse.metre % 8) / 8)
        velocity = part.velocity * note.force * arch + rng.normal(0, 2.5)
        events.append((start, bytes([0x90, note.key, min(127, round(velocity))])))
        events.append((end, bytes([0x80, note.key, 0])))
        if part.swells:
            depth = min(26, 16 * written)
            for share in np.arange(0, 0.97, 0.03 / written):
                swell = 100 + round(depth * (math.sin(math.pi * share**0.8) - 0.3))
                events.append(
                    (start + share * written, bytes([0xB0, EXPRESSION, swell]))
                )
    channel = DRUM_CHANNEL if part.drums else 0
    return sorted((at, bytes([kind | channel, *data])) for at, (kind, *data) in events)


def _midi_file(events: list[Event]) -> bytes:
    """500 ticks to a beat at MIDI's default tempo makes a tick a millisecond."""
    track = b""
    now = 0
    for seconds, message in [*events, (events[-1][0] + 3, b"\xff\x2f\0")]:
        wait = round(seconds * 1000) - now
        now += wait
        track += bytes([0x80 | wait >> 14, 0x80 | wait >> 7 & 127, wait & 127])
        track += message
    header = struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 500, b"MTrk", len(track))
    return header + track


def _record(events: list[Event]) -> Signal:
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        midi.write_bytes(_midi_file(events))
        options = f"-niq -R0 -C0 -r{RATE} -Traw -Ofloat -osynth.lock-memory=0"
        command = ["fluidsynth", *options.split(), f"-F{raw}", SOUNDFONT, str(midi)]
        subprocess.run(command, check=True)
        stereo = np.fromfile(raw, np.float32).reshape(-1, 2)
    return np.asarray(stereo.mean(axis=1), dtype=np.float64)


def play(rng: Rng, parts: list[Part], pulse: Pulse, room: float, wet: float) -> Signal:
    """Record each part alone, so that the balance is measured and not guessed."""
    seconds = round(pulse.seconds(pulse.bars * pulse.metre), 1)
    stems = []
    for part in parts:
        stem = wrap(_record(_perform(rng, part, pulse)), seconds)
        stems.append((0.0, gain(part.level - loudness(stem, 6)), pan(stem, part.pan)))
    return band(wrap(reverb(rng, layer(*stems), room, wet), seconds), 35, 8000)

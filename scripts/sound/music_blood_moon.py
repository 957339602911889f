"""A reapers' song in E minor, whirled into a waltz for the dead.

Men sing the verse behind a bell, and a fiddle makes them dance to it. The refrain
remembers the harvest in G, in village thirds, and sours. Then the brass climbs to
the verse again, for everyone, and the bell is left to lead the next procession.
"""

from dsp import RATE, Rng, Signal, band, gain, layer, loudness, pan, reverb, wrap
from materials import CHURCH_BELL, knock
from notation import Note, hertz_of, read, shift, swell
from players import LEAD_IN, Part, Pulse, play

PULSE = Pulse(tempo=156, metre=3, bars=80, lilt=0.05, rubato=0.012)
# The bar at which each section starts.
PROCESSION, DANCE, HARVEST, REAPING, WHIRL, EMBERS = 0, 16, 32, 48, 56, 72

VERSE = """
B4:1.5 B4:.5 E5 | G5:2 F#5 | E5:1.5 F#5:.5 E5 | B4:3 |
C5:1.5 C5:.5 E5 | B4:2 G4 | A#4:1.5 B4:.5 C#5 | B4:3 |
B4:1.5 B4:.5 E5 | G5:2 F#5 | A5:1.5 G5:.5 F#5 | G5:2 E5 |
F5:1.5 E5:.5 C5 | B4 E5 G5 | F#5:1.5 E5:.5 D#5 | E5:3
"""
VERSE_BELOW = """
G4:1.5 G4:.5 G4 | B4:2 A4 | C5:3 | G4:3 |
A4:1.5 A4:.5 C5 | G4:2 E4 | F#4:2 E4 | D#4:3 |
G4:1.5 G4:.5 G4 | B4:3 | C5:1.5 B4:.5 A4 | C5:2 G4 |
A4:3 | G4:2 B4 | A4:1.5 G4:.5 F#4 | G4:3
"""
VERSE_DANCED = """
B4 A#4:.5 B4:.5 E5 | G5:1.5 A5:.25 G5:.25 F#5 | E5:.5 D#5:.5 E5:.5 F#5:.5 E5 |
B4:1.5 G4:.5 A#4:.5 B4:.5 | C5 B4:.5 C5:.5 E5 | B4:1.5 C5:.25 B4:.25 G4 |
A#4:.5 F#4:.5 A#4:.5 B4:.5 C#5 | B4 F#5 - |
B4 A#4:.5 B4:.5 E5 | G5:1.5 A5:.25 G5:.25 F#5 | A5:.5 C6:.5 A5:.5 G5:.5 F#5 |
G5:1.5 A5:.25 G5:.25 E5 | F5:.5 A5:.5 F5:.5 E5:.5 C5 | B4:.5 E5:.5 G5 B5 |
F#5:.5 G5:.5 F#5:.5 E5:.5 D#5 | E5 E4 -
"""
REFRAIN = """
D5:.5 G5:.5 B5 B5 | B5:.5 A5:.5 G5 D5 | C5:.5 F#5:.5 A5 A5 | A5:.5 G5:.5 G5:2 |
E5:.5 G5:.5 C6 C6 | B5:.5 A5:.5 G5 B5 | A5 F#5:.5 G5:.5 A5 | G5:2 - |
D5:.5 G5:.5 Bb5 Bb5 | Bb5:.5 A5:.5 G5 D5 | C5:.5 F#5:.5 A5 A5 | Ab5:.5 G5:.5 G5:2 |
Eb5:.5 G5:.5 C6 C6 | Bb5:.5 A5:.5 G5 Bb5 | A#5 G5:.5 E5:.5 A#5 | B5:2 -
"""
REFRAIN_BELOW = """
B4:.5 D5:.5 G5 G5 | G5:.5 F#5:.5 D5 B4 | A4:.5 D5:.5 F#5 F#5 | C5:.5 B4:.5 B4:2 |
C5:.5 E5:.5 E5 E5 | G5:.5 F#5:.5 D5 G5 | F#5 D5:.5 E5:.5 F#5 | B4:2 - |
Bb4:.5 D5:.5 G5 G5 | G5:.5 F5:.5 D5 Bb4 | A4:.5 D5:.5 F#5 F#5 | C5:.5 Bb4:.5 Bb4:2 |
C5:.5 Eb5:.5 Eb5 Eb5 | G5:.5 F5:.5 D5 G5 | E5 E5:.5 C5:.5 E5 | D#5:2 -
"""
# The verse's first four notes, a semitone higher each time.
CLIMB = """
B3:1.5 B3:.5 E4 | G4:3 | C4:1.5 C4:.5 F4 | A4:3 |
C#4:1.5 C#4:.5 F#4 | A#4:3 | B4 A4 F#4 | B4:3
"""
# All in quavers.
DESCANT = """
E5 G5 B5 A#5 B5 G5 | E6 B5 G5 B5 A5 B5 | C6 A5 E5 A5 C6 E6 | B5 A#5 B5 G5 E5 G5 |
A5 G#5 A5 C6 E6 C6 | B5 G5 E5 G5 B5 E6 | C#6 A#5 F#5 E5 F#5 A#5 | B5 F#5 D#5 F#5 A5 B5 |
E6 B5 G5 E5 G5 B5 | E6 D#6 E6 B5 A5 B5 | C6 A5 E5 A5 C6 D6 | E6 C6 G5 E5 G5 C6 |
C6 A5 F5 A5 C6 A5 | G5 B5 E6 D#6 E6 B5 | D#6 B5 A5 F#5 A5 B5 | E6 B5 G5 E5 B4 E5
"""
LAST_WORDS = "B4:1.5 B4:.5 E5 | G5:3 | F5:1.5 E5:.5 C5 | B4:3 | -:3 | C5:3 | B4:3 | -:3"

VERSE_CHORDS = "Em Em Am Em Am Em/B F#7 B Em Em Am C F Em/B B7 Em"
REFRAIN_CHORDS = "G G D7 G C G D7 G Gm Gm D7 Eb Cm Gm C7 B"
CLIMB_CHORDS = "Em Em F F F#7 C7 B7 B7"
EMBERS_CHORDS = "Em Em F Em Em F B B7"
# The bass note, the one that it swings to, and the chord above them.
CHORDS = {
    "Em": ("E2", "B1", "G3+B3+E4"),
    "Em/B": ("B1", "B1", "G3+B3+E4"),
    "Am": ("A1", "E2", "A3+C4+E4"),
    "F#7": ("F#2", "C#2", "F#3+A#3+E4"),
    "B": ("B1", "F#2", "F#3+B3+D#4"),
    "B7": ("B1", "F#2", "F#3+A3+D#4"),
    "C": ("C2", "G1", "G3+C4+E4"),
    "C7": ("C2", "G1", "G3+A#3+E4"),
    "Cm": ("C2", "G1", "G3+C4+Eb4"),
    "F": ("F2", "C2", "A3+C4+F4"),
    "G": ("G2", "D2", "G3+B3+D4"),
    "Gm": ("G2", "D2", "G3+Bb3+D4"),
    "D7": ("D2", "A1", "F#3+C4+D4"),
    "Eb": ("Eb2", "Bb1", "G3+Bb3+Eb4"),
}
ARC = {0: 0.74, 15: 0.8, 31: 0.9, 47: 0.96, 48: 0.84, 56: 1.15, 72: 1.2, 74: 0.78}
# The bell has a minor third of its own, so it tolls only under its minor chord.
TOLLS = {"E3": (0, 3, 8, 15, 16, 24, 48, 56, 59, 64, 71, 72, 76), "G3": (40, 45)}

# Keys of the General MIDI drum kit.
KICK, SNARE, FLOOR, TOM, JINGLE, CYMBAL = "C2", "D2", "F2", "A2", "F#3", "A3"


def _kit(bar: int) -> list[Note]:
    if bar == PULSE.bars - 1:
        roll = read(f"{FLOOR} " + f"{SNARE}:.125 " * 16, 3, bar)
        return swell(roll, 3, {bar: 0.5, bar + 1: 1.05})
    if bar < DANCE or bar > EMBERS:
        drag = f"{FLOOR}:2 {FLOOR}:.5 {FLOOR}:.5"
        return read(drag if bar % 2 else f"{KICK}+{FLOOR}:3", 3, bar)
    if bar == EMBERS:
        return read(f"{KICK}+{CYMBAL}:3", 3, bar)
    if REAPING <= bar < WHIRL:
        # The scythes swing in two, across the three of the dance.
        swing = f"- {KICK}+{FLOOR}:2" if bar % 2 else f"{KICK}+{FLOOR}:2 {KICK}+{TOM}"
        roll = read(f"{SNARE}:.25 " * 12, 3, bar)
        return read(swing, 3, bar) + swell(roll, 3, {REAPING: 0.35, WHIRL: 0.85})
    notes = read(f"{KICK} {JINGLE} {JINGLE}", 3, bar, 0.9)
    if bar % 8 == 7:
        notes += read(f"- {TOM}:.5 {TOM}:.5 {FLOOR}:.5 {FLOOR}:.5", 3, bar)
    elif bar >= WHIRL:
        notes += read(f"{FLOOR} {SNARE}:.75 {SNARE}:.25 {SNARE}", 3, bar, 0.9)
    elif bar >= HARVEST:
        notes += read(f"- {SNARE} {SNARE}", 3, bar, 0.65)
    if bar >= WHIRL and bar % 4 == 0:
        notes += read(f"{CYMBAL}:3", 3, bar, 0.8)
    return notes


def _bell(rng: Rng, seconds: float) -> Signal:
    strokes = []
    for note, bars in TOLLS.items():
        for bar in bars:
            stroke = knock(rng, CHURCH_BELL, hertz_of(note), 6)
            level = 1.3 if WHIRL <= bar <= EMBERS else 1
            strokes.append((LEAD_IN + PULSE.seconds(3 * bar), level, stroke))
    tower = pan(band(wrap(layer(*strokes), seconds), 60, 3000), -0.3)
    return wrap(reverb(rng, tower, 3, 0.7), seconds)


def _quavers(score: str) -> str:
    return " ".join(word if word == "|" else f"{word}:.5" for word in score.split())


def _sung(first_bar: int) -> list[Note]:
    """Tenors and basses in octaves, and a second voice between them."""
    tune = read(VERSE, 3, first_bar)
    below = read(VERSE_BELOW, 3, first_bar, 0.85)
    return shift(tune + below, -12) + shift(tune, -24)


def _arc(notes: list[Note]) -> list[Note]:
    return swell(notes, 3, ARC)


def music_blood_moon(rng: Rng) -> Signal:
    drone: list[Note] = []
    tuba: list[Note] = []
    offbeats: list[Note] = []
    hum: list[Note] = []
    tremolo: list[Note] = []
    timpani: list[Note] = []
    kit: list[Note] = []
    form = [VERSE_CHORDS, VERSE_CHORDS, REFRAIN_CHORDS, CLIMB_CHORDS, VERSE_CHORDS]
    names = " ".join([*form, EMBERS_CHORDS]).split()
    for bar, name in enumerate(names):
        root, other, chord = CHORDS[name]
        drone += read(f"{root}:3", 3, bar)
        kit += _kit(bar)
        if DANCE <= bar < EMBERS:
            bass = other if bar % 2 and name == names[bar - 1] else root
            tuba += read(f"{bass}:1.5 -:1.5", 3, bar)
        if REAPING <= bar < WHIRL:
            tremolo += read(f"{chord}:3", 3, bar)
        elif DANCE <= bar < EMBERS:
            offbeats += read(f"- {chord} {chord}", 3, bar)
        if HARVEST + 8 <= bar < WHIRL or EMBERS <= bar < PULSE.bars - 1:
            hum += read(f"{chord}:3", 3, bar, 0.85)
        if REAPING <= bar <= EMBERS:
            timpani += read(f"{root}:2 {root}" if bar % 2 else f"{root}:3", 3, bar)
    timpani = [n._replace(key=n.key + 12) if n.key < 40 else n for n in timpani]

    men = swell(_sung(PROCESSION), 3, {0: 1.25, 16: 1.25}) + _sung(WHIRL) + hum
    descant = read(_quavers(DESCANT), 3, WHIRL, 0.9)
    fiddle = read(VERSE_DANCED, 3, DANCE, 1.2) + read(REFRAIN, 3, HARVEST) + descant
    fiddle += read(LAST_WORDS, 3, EMBERS)
    reeds = shift(read(REFRAIN, 3, HARVEST) + read(REFRAIN_BELOW, 3, HARVEST), -12)
    bones = read(VERSE_DANCED, 3, DANCE)
    bones = [note for note in bones if note.beat >= 3 * (DANCE + 8)] + descant
    trombones = read(CLIMB, 3, REAPING) + shift(read(VERSE, 3, WHIRL), -12)
    trombones += shift(trombones, -12)
    trumpets = read(VERSE, 3, WHIRL) + read(VERSE_BELOW, 3, WHIRL, 0.85)
    tremolo += shift(tremolo, 12)
    parts = [
        Part(_arc(men), 52, level=0.5, pan=0, held=1.05, velocity=92),
        Part(_arc(drone), 43, level=-6, pan=0.15, velocity=90),
        Part(_arc(tuba), 58, level=-4, pan=-0.05, held=0.8, velocity=96),
        Part(_arc(offbeats), 21, level=-4, pan=-0.4, held=0.5, velocity=90),
        Part(_arc(fiddle), 110, level=-1, pan=0.35, held=0.95, velocity=92),
        Part(reeds, 21, level=-2, pan=-0.3, held=0.88, velocity=92),
        Part(_arc(bones), 13, level=-10, pan=0.55),
        Part(_arc(trombones), 57, level=0, pan=0.2, velocity=96, swells=True),
        Part(trumpets, 56, level=-1, pan=-0.25, velocity=100, swells=True),
        Part(_arc(tremolo), 44, level=-5, pan=0.45),
        Part(_arc(timpani), 47, level=-5, pan=-0.15, velocity=96),
        Part(_arc(kit), 0, level=-2, pan=0.05, velocity=100, drums=True),
    ]
    players = play(rng, parts, PULSE, room=2.2, wet=0.42)
    bell = _bell(rng, players.shape[-1] / RATE)
    return players + bell * gain(loudness(players, 6) - 11 - loudness(bell, 6))

//! Plays conversations and cutscenes, beat by beat.

use super::{Chat, Facts, Journal, StoryEvent};
use crate::Command;
use crate::attention::Attention;
use crate::clock::Clock;
use crate::combat::Duel;
use crate::command::Inbox;
use kosa_core::events::Events;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};
use zetev_content::{Answer, Beat, Clue, Content, Effect, Ending, Id, Line, Mood, Picture, Scene, Sound};

pub(crate) const FLASHBACK_TICKS: u32 = 8 * TICKS_PER_SECOND;
pub const CREDITS_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// Scenes that lead round in a circle without a word are ended after this many beats.
const MOST_BEATS_A_STEP: u32 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Playing {
    pub shown: Shown,
    /// In the player's time, as are the plate's.
    pub since: Tick,
    pub plate: Option<(Id<Picture>, Tick)>,
    /// The plate before it, to fade from.
    pub last_plate: Option<(Id<Picture>, Tick)>,
    pub music: Option<Id<Sound>>,
    next: Option<(Id<Scene>, usize)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Shown {
    /// Between beats, within a step.
    #[default]
    Nothing,
    Line(Id<Line>, Mood, Vec<(Id<Answer>, Id<Scene>)>),
    /// Blurred, until the player chooses to remember.
    Memory(Id<Clue>),
    Flashback(Id<Clue>),
    Credits(Ending),
}

impl Playing {
    pub fn answers(&self) -> &[(Id<Answer>, Id<Scene>)] {
        if let Shown::Line(_, _, answers) = &self.shown { answers } else { &[] }
    }

    /// Whether an illustration covers the world.
    pub fn is_illustrated(&self) -> bool {
        self.plate.is_some()
            || matches!(self.shown, Shown::Memory(_) | Shown::Flashback(_) | Shown::Credits(_))
    }

    fn show(&mut self, shown: Shown, now: Tick) {
        (self.shown, self.since) = (shown, now);
    }

    fn go_to(&mut self, scene: Id<Scene>, journal: &mut Journal) {
        (self.shown, self.next) = (Shown::Nothing, Some((scene, 0)));
        journal.seen.extend(Some(scene).filter(|scene| !journal.seen.contains(scene)));
    }

    /// Moves past what is shown, if the player or the clock says so.
    fn heed(&mut self, commands: &[Command], now: Tick, content: &Content, journal: &mut Journal) {
        let is_advanced = commands.contains(&Command::Advance);
        let answer = commands.iter().find_map(|command| match command {
            Command::Answer(index) => self.answers().get(usize::from(*index)),
            _ => None,
        });
        match self.shown {
            Shown::Line(..) if !self.answers().is_empty() => {
                answer.copied().into_iter().for_each(|(_, scene)| self.go_to(scene, journal))
            }
            Shown::Line(line, ..)
                if self.plate.is_some() && now >= self.since + content.lines[line].ticks =>
            {
                self.shown = Shown::Nothing
            }
            Shown::Line(..) if is_advanced => self.shown = Shown::Nothing,
            Shown::Memory(clue) if is_advanced => self.show(Shown::Flashback(clue), now),
            Shown::Credits(_) if now >= self.since + CREDITS_TICKS => self.shown = Shown::Nothing,
            Shown::Flashback(_) if now >= self.since + FLASHBACK_TICKS => self.shown = Shown::Nothing,
            _ => {}
        }
    }
}

pub(crate) fn perform(
    inbox: &Inbox,
    clock: &Clock,
    facts: Facts,
    duel: &Duel,
    journal: &mut Journal,
    attention: &mut Attention,
    effects: &mut Events<Effect>,
    events: &mut Events<StoryEvent>,
) {
    let content = facts.content;
    journal.pending.extend(effects.this_step().filter_map(played));
    let ending = attention
        .scene()
        .and_then(|playing| if let Shown::Credits(ending) = playing.shown { Some(ending) } else { None });
    let was_illustrated = attention.scene().is_some_and(Playing::is_illustrated);
    let is_skipped = attention.scene().is_some() && inbox.0.contains(&Command::Leave);
    let mut playing = match attention {
        Attention::Scene(playing) => {
            playing.heed(&inbox.0, clock.now, content, journal);
            std::mem::take(playing)
        }
        Attention::Crossing(_) => return,
        Attention::World if duel.is_winding_down() => return,
        _ => {
            let Some(playing) = open(&inbox.0, clock, journal) else { return };
            playing
        }
    };

    let mut afterwards = Attention::World;
    for _ in 0..MOST_BEATS_A_STEP {
        if is_skipped && playing.answers().is_empty() {
            playing.shown = Shown::Nothing;
        }
        let Some((scene, index)) = playing.next.filter(|_| playing.shown == Shown::Nothing) else { break };
        playing.next = Some((scene, index.saturating_add(1)));
        match content.scenes[scene].0.get(index) {
            None => playing.next = None,
            Some(Beat::Say(line, mood)) => playing.show(Shown::Line(*line, *mood, Vec::new()), clock.now),
            Some(Beat::Ask(line, mood, answers)) => {
                playing.show(Shown::Line(*line, *mood, answers.all().to_vec()), clock.now)
            }
            Some(Beat::Memory(clue)) => playing.show(Shown::Memory(*clue), clock.now),
            Some(Beat::Do(Effect::Reveal(place))) if journal.places.contains(place) => {}
            Some(Beat::Do(effect)) => {
                journal.pending.extend(played(effect));
                effects.send(*effect);
            }
            Some(Beat::When(condition, _)) if !facts.hold(condition, journal) => {}
            Some(Beat::When(_, scene) | Beat::Goto(scene)) => playing.go_to(*scene, journal),
            Some(Beat::Shop(id)) => (afterwards, playing.next) = (Attention::Shop(*id), None),
            Some(Beat::Smithy) => (afterwards, playing.next) = (Attention::Smithy, None),
            Some(Beat::Chat(who)) => {
                (afterwards, playing.next) = (
                    Chat::next(*who, &facts, journal, effects).map_or(Attention::World, Attention::Chat),
                    None,
                )
            }
            // Skipping an ending stops at its credits.
            Some(Beat::Credits(ending)) => {
                playing.show(Shown::Credits(*ending), clock.now);
                break;
            }
            Some(Beat::Plate(picture)) => playing.last_plate = playing.plate.replace((*picture, clock.now)),
            Some(Beat::Music(music)) => playing.music = Some(*music),
            Some(Beat::Sound(sound)) if !is_skipped => events.send(StoryEvent::Sounded(*sound)),
            Some(Beat::Sound(_)) => {}
        }
    }
    if let Some(ending) = ending.filter(|_| !matches!(playing.shown, Shown::Credits(_))) {
        effects.send(Effect::End(ending));
    }
    *attention = if playing.shown == Shown::Nothing { afterwards } else { Attention::Scene(playing) };
    if attention.scene().is_some_and(Playing::is_illustrated) != was_illustrated {
        events.send(StoryEvent::Curtain { is_down: !was_illustrated });
    }
}

fn played(effect: &Effect) -> Option<Id<Scene>> {
    if let Effect::Play(scene) = effect { Some(*scene) } else { None }
}

/// The scene that is waiting, or the memory that the player asks for.
fn open(commands: &[Command], clock: &Clock, journal: &mut Journal) -> Option<Playing> {
    let mut playing = Playing::default();
    if journal.pending.is_empty() {
        let clue = journal.clues.iter().find(|clue| commands.contains(&Command::Recall(**clue)))?;
        playing.show(Shown::Flashback(*clue), clock.now);
    } else {
        playing.go_to(journal.pending.remove(0), journal);
    }
    journal.hush(clock.tick);
    Some(playing)
}

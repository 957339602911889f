//! Scenes: a speaker's panel with answers, captions over illustrations, and memories. And passing remarks.

use super::faces::portrait;
use crate::Action;
use crate::canvas::{Canvas, Frame, Pen};
use crate::interface::{Control, Interface};
use crate::kit::{Hue, Pic, Say};
use crate::scene::Scene;
use crate::sequences::flashback::{self, Flashback};
use ecow::{EcoString, eco_format};
use glam::Vec2;
use kosa_core::draw::Colour;
use kosa_core::{Rect, ease};
use kosa_ui::Align;
use zetev_content::{Argument, Beat, Effect, Id, Line, Mood};
use zetev_rules::Command;
use zetev_rules::attention::Attention;
use zetev_rules::story::{Journal, Playing, Shown};

const PANEL: Vec2 = Vec2::new(900.0, 150.0);
const PORTRAIT_WIDTH: f32 = 230.0;
const ANSWER: Vec2 = Vec2::new(440.0, 42.0);
const CAPTION_WIDTH: f32 = 760.0;
const LONG_WORD: f32 = 90.0;
const UNLOCKED: Colour = Colour::opaque([0xff, 0xd7, 0x00]);
/// A line cannot be left sooner, so that the press that ended a fight or a walk does not skip it unread.
const SHORTEST_SECONDS: f32 = 0.2;

pub(crate) fn show_scene(
    scene: &Scene,
    interface: &Interface,
    attention: &Attention,
    journal: &Journal,
    canvas: &mut Canvas,
) {
    if interface.screen().is_some() {
        return;
    }
    let mut pen = canvas.pen(interface);
    let Some(playing) = attention.scene() else {
        let remark = journal
            .remark(scene.game.tick)
            .filter(|_| !interface.is_in_menu() && interface.commanding.is_none());
        return remark.into_iter().for_each(|line| caption(&mut pen, line, 96.0));
    };
    let age = scene.moment.seconds_since(playing.since);
    match (&playing.shown, flashback::of(playing, scene.moment)) {
        (_, Some(memory)) => remember(&mut pen, memory),
        (Shown::Credits(ending), _) => super::credits::roll(&mut pen, *ending, age, journal),
        (Shown::Line(line, ..), _) if playing.plate.is_some() && playing.answers().is_empty() => {
            caption(&mut pen, *line, 40.0)
        }
        (Shown::Line(line, mood, _), _) => {
            let panel = speak(&mut pen, *line, *mood, age);
            answers(&mut pen, playing, panel);
        }
        _ => {}
    }
    if playing.answers().is_empty() {
        if age >= SHORTEST_SECONDS {
            pen.control(pen.screen, Control::Send(Command::Advance));
        }
        let corner = Vec2::new(pen.screen.max.x - 16.0, 26.0);
        let skip = pen.hint(&pen.key_of(Action::Menu), &pen.kit.say(Say::HintSkip), corner, Align::Right);
        pen.pointer_control(skip, Control::Close);
    }
}

fn text_of(pen: &Pen, line: Id<Line>) -> (EcoString, EcoString) {
    let (content, language) = (&pen.kit.content, pen.kit.language);
    let name = content.text.name(language, &content.characters, content.lines[line].speaker);
    (name, content.text.name(language, &content.lines, line))
}

/// A subtitle, whose foot is this far above the bottom of the screen.
fn caption(pen: &mut Pen, line: Id<Line>, lift: f32) {
    let ((name, text), kit) = (text_of(pen, line), pen.kit);
    let has_face = !kit.cast.likenesses[kit.content.lines[line].speaker.index()].face.is_empty();
    let said =
        kit.say_with(Say::Caption, &[("name", Argument::Text(&name)), ("line", Argument::Text(&text))]);
    let style = pen.plain(20.0, Hue::White);
    let words = if has_face { &said } else { &text };
    // Lines of about one length leave no word alone on the last.
    let length = pen.text_width(words, style);
    let lines = pen.wrap(words, style, length / (length / CAPTION_WIDTH).ceil().max(1.0) + LONG_WORD);
    let size = Vec2::new(
        lines.iter().map(|line| pen.text_width(line, style)).fold(0.0, f32::max) + 44.0,
        lines.len() as f32 * 26.0 + 18.0,
    );
    let rect = Rect::centred(Vec2::new(pen.screen.centre().x, pen.screen.max.y - lift - size.y / 2.0), size);
    pen.frame(Frame::Tip, rect);
    pen.paragraph(&lines, Vec2::new(rect.centre().x, rect.min.y + 22.0), style);
}

/// Returns the place of the panel.
pub(super) fn speak(pen: &mut Pen, line: Id<Line>, mood: Mood, age: f32) -> Rect {
    let ((name, text), kit) = (text_of(pen, line), pen.kit);
    let panel =
        Rect::centred(Vec2::new(pen.screen.centre().x, pen.screen.max.y - 20.0 - PANEL.y / 2.0), PANEL);
    pen.frame(Frame::Tip, panel);
    let foot = Vec2::new(panel.min.x + PORTRAIT_WIDTH / 2.0 + 10.0, panel.max.y - 7.0);
    portrait(
        pen,
        kit.content.lines[line].speaker,
        mood,
        foot,
        Vec2::new(1.0, 1.0 + 0.03 * ease::arc(age / 0.22)) * 1.15,
    );
    let (left, style) =
        (panel.min.x + PORTRAIT_WIDTH + 30.0, pen.plain(22.0, Hue::White).aligned(Align::Left));
    let heading = pen.loud(20.0, Hue::Gold).aligned(Align::Left);
    pen.text(&name, Vec2::new(left, panel.min.y + 28.0), heading);
    pen.opacity = ease::progress(age, -0.05, 0.15);
    let lines = pen.wrap(&text, style, panel.max.x - left - 30.0);
    pen.paragraph(&lines, Vec2::new(left, panel.min.y + 62.0), style);
    pen.opacity = 1.0;
    panel
}

/// The place of one of so many buttons over a speaker's panel. They keep to the screen's edge, clear of the speakers.
pub(super) fn reply(panel: Rect, index: usize, count: usize) -> Rect {
    let top = panel.min.y - 4.0 - (count - index) as f32 * (ANSWER.y + 6.0);
    Rect::sized(Vec2::new(2.0 * panel.centre().x - ANSWER.x - 16.0, top), ANSWER)
}

fn answers(pen: &mut Pen, playing: &Playing, panel: Rect) {
    let (kit, answers) = (pen.kit, playing.answers());
    for (index, (answer, scene)) in answers.iter().enumerate() {
        let rect = reply(panel, index, answers.len());
        pen.button(
            rect,
            Control::Send(Command::Answer(index as u8)),
            &kit.name(&kit.content.answers, *answer),
        );
        temptation(pen, &kit.content.scenes[*scene].0, Vec2::new(rect.min.x - 24.0, rect.centre().y));
    }
    if answers.is_empty() {
        pen.hint(
            &pen.key_of(pen.acting()),
            &kit.say(Say::HintContinue),
            panel.max - Vec2::new(20.0, 24.0),
            Align::Right,
        );
    }
}

/// Marks an answer that is ruthless, with what it would bring, leftwards from `at`.
fn temptation(pen: &mut Pen, beats: &[Beat], mut at: Vec2) {
    let effects =
        || beats.iter().filter_map(|beat| if let Beat::Do(effect) = beat { Some(*effect) } else { None });
    if !effects().any(|effect| matches!(effect, Effect::Ruthless(_))) {
        return;
    }
    pen.pic(Pic::IconRuthless, at, 0.75);
    at.x -= 30.0;
    for effect in effects() {
        let (icon, count) = match effect {
            Effect::Pay(coins) => (pen.kit.picture(Pic::IconCoin), coins.0),
            Effect::Give(item, count) => (pen.kit.content.items[item].icon, count),
            Effect::Raise(count) => (pen.kit.picture(Pic::IconZombie), count.into()),
            Effect::Dominion(count) => (pen.kit.picture(Pic::IconCrew), count),
            _ => continue,
        };
        let (text, style) = (eco_format!("+{count}"), pen.loud(17.0, Hue::Gold).aligned(Align::Right));
        pen.icon(icon, at - Vec2::X * 10.0, 0.5);
        pen.text(&text, at - Vec2::X * 26.0, style);
        at.x -= 38.0 + pen.text_width(&text, style);
    }
}

fn remember(pen: &mut Pen, memory: Flashback) {
    let (kit, middle) = (pen.kit, pen.screen.centre());
    if !memory.is_remembered {
        pen.opacity = memory.presence();
        pen.icon(kit.content.clues[memory.clue].icon, middle - Vec2::Y * 20.0, 1.6);
        let (key, style) = (pen.key_of(Action::Interact), pen.loud(30.0, Hue::White));
        pen.text(
            &kit.say_with(Say::MemoryPrompt, &[("key", Argument::Text(&key))]),
            middle + Vec2::Y * 70.0,
            style,
        );
        pen.opacity = 1.0;
    }
    if memory.shows_caption() {
        let style = pen.loud(34.0, Hue::Gold).coloured(UNLOCKED);
        pen.text(&kit.say(Say::MemoryUnlocked), Vec2::new(middle.x, 80.0), style);
    }
    match memory.line(&kit.content) {
        Some(line) if memory.shows_dialogue() => {
            _ = speak(pen, line, kit.content.clues[memory.clue].mood.unwrap_or(Mood::Calm), 1.0)
        }
        Some(line) => caption(pen, line, 40.0),
        None => {}
    }
}

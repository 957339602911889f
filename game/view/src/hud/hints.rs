//! The bottom corners: the buttons that matter now. Each can also be clicked.

use crate::Action;
use crate::canvas::{Canvas, Pen};
use crate::interface::{Brush, Control, Device, Interface};
use crate::kit::Say;
use crate::scene::Scene;
use ecow::{EcoString, eco_format};
use glam::Vec2;
use kosa_ui::Align;
use zetev_content::{Chore, Deed, Role};
use zetev_rules::combat::Duel;
use zetev_rules::farming::Field;
use zetev_rules::land::Land;
use zetev_rules::pack::Pack;
use zetev_rules::player::{Kai, Needs};
use zetev_rules::siege::Siege;
use zetev_rules::story::Journal;
use zetev_rules::travel::Stable;
use zetev_worldgen::SURFACE;

const LINE: f32 = 29.0;
const MARGIN: Vec2 = Vec2::new(14.0, 22.0);
/// Eating is suggested when food, stamina or health is below this.
const PECKISH: f32 = 30.0;

/// The bedroll is suggested when rest is below this.
const WEARY: f32 = 25.0;

pub(crate) fn show_hints(
    scene: &Scene,
    interface: &Interface,
    kai: &Kai,
    land: &Land,
    field: &Field,
    siege: &Siege,
    duel: &Duel,
    needs: &Needs,
    journal: &Journal,
    stable: &Stable,
    pack: &Pack,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.hud_pen(interface) else { return };
    let (kit, left) = (pen.kit, Vec2::new(MARGIN.x, pen.screen.max.y - MARGIN.y));
    if let Some(view) = interface.commanding {
        let enlist = (view.brush == Brush::Select && interface.device != Device::Gamepad)
            .then(|| (eco_format!("{} 1–8", pen.key_of(Action::Walk)), Say::HintEnlist));
        let zoom = if interface.device == Device::Keys { "+ −".into() } else { pen.key_of(Action::ZoomIn) };
        let keys = [
            (keys_of(&pen, [Action::Previous, Action::Next]), Say::HintBrush),
            (pen.key_of(pen.acting()), Say::HintDrag),
            (zoom, Say::HintZoom),
        ];
        for (index, (key, message)) in keys.into_iter().chain(enlist).enumerate() {
            pen.hint(&key, &kit.say(message), left - Vec2::Y * LINE * index as f32, Align::Left);
        }
        let sweep = view.brush.is_sweeping().then_some((
            Action::Roll,
            if view.brush == Brush::Select { Say::HintEveryone } else { Say::HintWholeField },
        ));
        let hints = [
            (Action::Command, Say::HintDone),
            (Action::Pack, Say::HintBook),
            (Action::Block, Say::HintSpeed),
        ];
        return buttons(&mut pen, hints.into_iter().chain(sweep), view.speed.into());
    }
    let is_away = !field.area.contains(kai.position.tile());
    if journal.tally(Deed::Chore(Chore::Harvest)) == 0 && !is_away {
        let keys = match interface.device {
            Device::Gamepad => pen.key_of(Action::Up),
            _ => keys_of(&pen, [Action::Up, Action::Left, Action::Down, Action::Right]),
        };
        pen.hint(&keys, &kit.say(Say::HintMove), left - Vec2::Y * 3.0 * LINE, Align::Left);
    }
    let eat = (needs.food.min(needs.stamina).min(needs.health) < PECKISH
        && pack.find(&kit.content, Role::is_food).is_some())
    .then_some((Action::Eat, Say::HintEat));
    let has_mount = stable.mounts(&kit.content).next().is_some();
    let ride = has_mount
        .then_some((Action::Ride, if kai.riding.is_some() { Say::HintAlight } else { Say::HintRide }));
    let is_afloat = kai.position.chunk().realm == SURFACE;
    let dive = kai
        .can_dive(&kit.content)
        .then_some((Action::Roll, if is_afloat { Say::HintDive } else { Say::HintSurface }));
    let breathe = kai.breath(&kit.content).map(|_| (Action::Roll, Say::HintBreathe));
    let camp = match kai.recall_to(siege.phase, land, field) {
        _ if duel.raging().is_some() => Some((Action::Camp, Say::HintEscort)),
        Some(to) if Some(to) == kai.recalled_from => Some((Action::Camp, Say::HintGoBack)),
        Some(_) => Some((Action::Camp, Say::HintRecall)),
        None => {
            (is_away && (needs.rest < WEARY || scene.night() > 0.5)).then_some((Action::Camp, Say::HintCamp))
        }
    };
    buttons(
        &mut pen,
        [(Action::Menu, Say::HintMenu), (Action::Command, Say::HintOrders)]
            .into_iter()
            .chain(eat)
            .chain(camp)
            .chain(ride)
            .chain(dive.or(breathe)),
        1,
    );
    for (index, (action, message)) in [
        (Action::Journal, Say::HintJournal),
        (Action::Pack, if pack.owed().is_empty() { Say::HintPack } else { Say::HintPackFull }),
        (Action::Map, Say::HintMap),
    ]
    .into_iter()
    .enumerate()
    {
        let rect = pen.hint(
            &pen.key_of(action),
            &kit.say(message),
            left - Vec2::Y * LINE * index as f32,
            Align::Left,
        );
        pen.control(rect, Control::Do(action));
    }
}

fn keys_of(pen: &Pen, actions: impl IntoIterator<Item = Action>) -> EcoString {
    actions
        .into_iter()
        .map(|action| pen.key_of(action))
        .reduce(|keys, key| eco_format!("{keys} {key}"))
        .unwrap_or_default()
}

/// From the bottom right corner upwards.
fn buttons(pen: &mut Pen, hints: impl IntoIterator<Item = (Action, Say)>, speed: u32) {
    for (index, (action, message)) in hints.into_iter().enumerate() {
        let at = pen.screen.max - MARGIN - Vec2::Y * LINE * index as f32;
        let rect = pen.hint(&pen.key_of(action), &pen.kit.say_count(message, speed), at, Align::Right);
        pen.control(rect, Control::Do(action));
    }
}

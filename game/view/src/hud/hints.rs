//! The bottom corners: the buttons that matter now. Each can also be clicked.

use crate::Action;
use crate::canvas::{Canvas, Pen};
use crate::interface::{Control, Device, Interface};
use crate::kit::Say;
use glam::Vec2;
use kosa_ui::Align;
use zetev_content::Deed;
use zetev_rules::player::Needs;
use zetev_rules::story::Journal;

const LINE: f32 = 29.0;
const MARGIN: Vec2 = Vec2::new(14.0, 22.0);
/// Eating is suggested when food, stamina or health is below this.
const PECKISH: f32 = 30.0;

pub(crate) fn show_hints(interface: &Interface, needs: &Needs, journal: &Journal, canvas: &mut Canvas) {
    let Some(mut pen) = canvas.hud_pen(interface) else { return };
    let (kit, left) = (pen.kit, Vec2::new(MARGIN.x, pen.screen.max.y - MARGIN.y));
    if interface.commanding.is_some() {
        let paint = pen.key_of(pen.acting());
        let brushes = format!("{} {}", pen.key_of(Action::Previous), pen.key_of(Action::Next));
        pen.hint(&paint, &kit.say(Say::HintGiveOrder), left - Vec2::Y * LINE, Align::Left);
        pen.hint(&brushes, &kit.say(Say::HintBrush), left, Align::Left);
        return buttons(&mut pen, [(Action::Command, Say::HintDone), (Action::Roll, Say::HintWholeField)]);
    }
    if journal.tally(Deed::Harvest) == 0 {
        let keys = match interface.device {
            Device::Gamepad => pen.key_of(Action::Up).into_owned(),
            _ => [Action::Up, Action::Left, Action::Down, Action::Right]
                .map(|action| pen.key_of(action))
                .join(" "),
        };
        pen.hint(&keys, &kit.say(Say::HintMove), left - Vec2::Y * 2.0 * LINE, Align::Left);
    }
    let eat =
        (needs.food.min(needs.stamina).min(needs.health) < PECKISH).then_some((Action::Eat, Say::HintEat));
    buttons(
        &mut pen,
        [(Action::Menu, Say::HintMenu), (Action::Command, Say::HintOrders)].into_iter().chain(eat),
    );
    for (index, (action, message)) in
        [(Action::Journal, Say::HintJournal), (Action::Pack, Say::HintPack)].into_iter().enumerate()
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

/// From the bottom right corner upwards.
fn buttons(pen: &mut Pen, hints: impl IntoIterator<Item = (Action, Say)>) {
    for (index, (action, message)) in hints.into_iter().enumerate() {
        let at = pen.screen.max - MARGIN - Vec2::Y * LINE * index as f32;
        let rect = pen.hint(&pen.key_of(action), &pen.kit.say(message), at, Align::Right);
        pen.control(rect, Control::Do(action));
    }
}

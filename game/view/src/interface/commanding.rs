//! Input in the command view, where orders are painted on the field.

use super::{Controls, Device};
use crate::Action;
use crate::kit::Sfx;
use crate::settings::cycle;
use kosa_core::space::{Area, Tile};
use zetev_content::Chore;
use zetev_rules::Command;
use zetev_rules::farming::Field;
use zetev_rules::workers::Chores;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    All,
    Only(Chore),
    Clear,
}

impl Brush {
    pub(crate) const PALETTE: [Brush; 6] = [
        Brush::All,
        Brush::Only(Chore::Dig),
        Brush::Only(Chore::Plant),
        Brush::Only(Chore::Water),
        Brush::Only(Chore::Harvest),
        Brush::Clear,
    ];

    fn chores(self) -> Chores {
        match self {
            Brush::All => Chores::ALL,
            Brush::Only(chore) => Chores::only(chore),
            Brush::Clear => Chores::NONE,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Commanding {
    pub(crate) brush: Brush,
    pub(crate) cursor: Tile,
    /// Where the drag began, and the action that holds it.
    anchor: Option<(Tile, Action)>,
}

impl Commanding {
    pub(crate) fn selection(self) -> Area {
        Area::spanning(self.anchor.map_or(self.cursor, |(tile, _)| tile), self.cursor)
    }
}

impl Controls<'_> {
    fn field(&self) -> Area {
        self.world.read::<Field>().area
    }

    pub(super) fn open_command_view(&mut self) {
        let field = self.field();
        self.ui.commanding = Some(Commanding { brush: Brush::All, cursor: field.first, anchor: None });
        self.ui.hold = None;
        self.ui.commands.push(Command::Oversee(Some(field.centre())));
        self.ui.sounds.push(Sfx::UiConfirm);
    }

    pub(super) fn press_in_command_view(&mut self, action: Action) {
        let (Some(mut view), field) = (self.ui.commanding, self.field()) else { return };
        let (brush, pointed) = (view.brush, self.scene.under(self.ui.pointer).tile());
        match action {
            Action::Cancel if view.anchor.is_some() => view.anchor = None,
            Action::Command | Action::Cancel | Action::Menu => return self.close_command_view(),
            Action::Point if field.grown(2).contains(pointed) => {
                view.cursor = field.nearest(pointed);
                view.anchor = Some((view.cursor, action));
            }
            Action::Interact => view.anchor = Some((view.cursor, action)),
            Action::Roll => self.ui.commands.push(Command::Order(field, brush.chores())),
            Action::Slot(slot) => {
                view.brush = Brush::PALETTE.get(usize::from(slot.saturating_sub(1))).copied().unwrap_or(brush)
            }
            Action::Previous | Action::ZoomIn => view.brush = cycle(&Brush::PALETTE, brush, -1),
            Action::Next | Action::ZoomOut => view.brush = cycle(&Brush::PALETTE, brush, 1),
            _ => {}
        }
        if let Some(way) = action.direction() {
            view.cursor = field.nearest(view.cursor.offset(way.as_ivec2()));
            self.ui.device = if self.ui.device == Device::Mouse { Device::Keys } else { self.ui.device };
        }
        if view.brush != brush || action.direction().is_some() {
            self.ui.sounds.push(Sfx::UiMove);
        }
        self.ui.commanding = Some(view);
    }

    pub(super) fn drag_brush(&mut self) {
        let pointed = self.field().nearest(self.scene.under(self.ui.pointer).tile());
        self.ui.commanding.iter_mut().for_each(|view| view.cursor = pointed);
    }

    pub(super) fn lift_brush(&mut self, action: Action) {
        let Some(view) = &mut self.ui.commanding else { return };
        let selection = view.selection();
        if view.anchor.take_if(|(_, holder)| *holder == action).is_some() {
            self.ui.commands.push(Command::Order(selection, view.brush.chores()));
        }
    }

    fn close_command_view(&mut self) {
        self.ui.commanding = None;
        self.ui.commands.push(Command::Oversee(None));
        self.ui.sounds.push(Sfx::UiBack);
    }
}

//! Input in the command view, where workers are picked out and orders and buildings are painted on the land.

use super::outlook::Outlook;
use super::{Controls, Device, Engagement, Folio};
use crate::Action;
use crate::kit::Sfx;
use crate::settings::cycle;
use kosa_core::space::{Area, Tile};
use zetev_content::{Chore, Content, Crop, Id, Purpose, Structure};
use zetev_rules::Command;
use zetev_rules::estate::{Estate, Plan};
use zetev_rules::player::Kai;
use zetev_rules::workers::{COMMAND_RANGE, Call, Chores, Workers};

const SPEEDS: [u8; 3] = [1, 2, 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Select,
    Labour,
    Only(Chore),
    Clear,
    Build,
    Move,
    Demolish,
}

impl Brush {
    pub(crate) const PALETTE: [Brush; 16] = {
        use {Brush::*, Chore::*};
        [
            Select,
            Labour,
            Only(Dig),
            Only(Plant),
            Only(Water),
            Only(Harvest),
            Only(Fertilise),
            Only(Haul),
            Only(Chop),
            Only(Mine),
            Only(Guard),
            Only(Shoot),
            Clear,
            Build,
            Move,
            Demolish,
        ]
    };

    /// Whether it makes sense to use it on the whole estate at once.
    pub(crate) fn is_sweeping(self) -> bool {
        !matches!(
            self,
            Brush::Build | Brush::Move | Brush::Demolish | Brush::Only(Chore::Guard | Chore::Shoot)
        )
    }

    /// The page of the estate book on which its details are chosen.
    pub(crate) fn folio(self) -> Option<Folio> {
        match self {
            Brush::Select => Some(Folio::Orders),
            Brush::Only(Chore::Plant) => Some(Folio::Crops),
            Brush::Build => Some(Folio::Build),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Commanding {
    pub(crate) brush: Brush,
    pub(crate) crop: Id<Crop>,
    pub(crate) structure: Id<Structure>,
    pub(crate) cursor: Tile,
    pub(crate) speed: u8,
    pub(crate) outlook: Outlook,
    /// Where the drag began, and the action that holds it.
    anchor: Option<(Tile, Action)>,
}

impl Commanding {
    pub(crate) fn selection(self) -> Area {
        Area::spanning(self.grip(), self.cursor)
    }

    pub(crate) fn is_dragging(self) -> bool {
        self.anchor.is_some()
    }

    /// The row of the structure that the moving brush has hold of, and the corner that it would be put at.
    pub(crate) fn carried(self, estate: &Estate) -> Option<(usize, Tile)> {
        let grip = self.grip();
        let row = estate.on(grip)?;
        Some((row, estate.structures.corner[row].offset(self.cursor.xy() - grip.xy())))
    }

    fn grip(self) -> Tile {
        self.anchor.map_or(self.cursor, |(tile, _)| tile)
    }

    /// A ring of fence or wall gets a gate in its south side, so that nobody is shut in.
    fn gate(self, area: Area, estate: &Estate, content: &Content) -> Option<Command> {
        let is_gate = |purpose: &Purpose| matches!(purpose, Purpose::Gate(_));
        let is_ring = self.brush == Brush::Build
            && matches!(content.structures[self.structure].purpose, Purpose::Barrier(_))
            && area.size().min_element() > 2;
        let (kind, _) =
            content.structures.iter().find(|(_, structure)| is_ring && is_gate(&structure.purpose))?;
        let old =
            area.rim().find(|tile| estate.on(*tile).is_some_and(|row| is_gate(estate.purpose(row, content))));
        // The new ring replaces all that it crosses, so an old gate is put back.
        let site = old.unwrap_or(Tile { x: area.first.x.midpoint(area.last.x), ..area.last });
        Some(Command::Plan(Plan::Build(kind, Area::spanning(site, site))))
    }

    fn command(self, area: Area, estate: &Estate) -> Command {
        match self.brush {
            Brush::Select => Command::Call(Call::Within(area)),
            Brush::Labour => Command::Order(area, Chores::LABOUR),
            Brush::Only(Chore::Plant) => Command::Sow(area, self.crop),
            Brush::Only(chore) => Command::Order(area, Chores::only(chore)),
            Brush::Clear => Command::Order(area, Chores::NONE),
            Brush::Build => Command::Plan(Plan::Build(self.structure, area)),
            Brush::Move => Command::Plan(Plan::Move(
                self.grip(),
                self.carried(estate).map_or(self.cursor, |(_, corner)| corner),
            )),
            Brush::Demolish => Command::Plan(Plan::Demolish(area)),
        }
    }
}

impl Controls<'_> {
    /// It opens on the estate, unless Kai is elsewhere with workers around him.
    pub(crate) fn open_command_view(&mut self) {
        let (holding, kai) = (self.world.read::<Estate>().holding, self.world.read::<Kai>().position);
        let workers = self.world.read::<Workers>();
        let mut near = workers.position.iter().enumerate().filter(|(_, at)| at.distance(kai) < COMMAND_RANGE);
        let has_escort = near.any(|(row, _)| workers.is_escort(row));
        let is_afield = has_escort && !holding.reach().contains(kai.tile());
        let outlook = if is_afield { Outlook::around(kai) } else { Outlook::over(holding) };
        let (content, last) = (&self.kit.content, self.ui.last_commanding);
        self.ui.commanding = Some(Commanding {
            brush: match last.map(|last| last.brush) {
                _ if is_afield => Brush::Select,
                // A second tap of the button that opened the view must not build or pull down.
                None | Some(Brush::Build | Brush::Move | Brush::Demolish) => Brush::Labour,
                Some(brush) => brush,
            },
            crop: last.map_or(content.start.crop, |last| last.crop),
            structure: last.map_or(content.estate.model.wall, |last| last.structure),
            cursor: outlook.centre.tile(),
            speed: 1,
            outlook,
            anchor: None,
        });
        self.ui.hold = None;
        self.ui.commands.push(Command::Oversee(Some(outlook.centre)));
        self.ui.sounds.push(Sfx::UiConfirm);
        if self.ui.device == Device::Mouse {
            self.drag_brush();
        }
    }

    pub(super) fn press_in_command_view(&mut self, action: Action) {
        let Some(mut view) = self.ui.commanding else { return };
        let (brush, holding) = (view.brush, self.world.read::<Estate>().holding);
        let is_anybody_selected = self.world.read::<Workers>().selected().next().is_some();
        match action {
            Action::Cancel if view.anchor.is_some() => view.anchor = None,
            Action::Cancel if is_anybody_selected => self.ui.commands.push(Command::Call(Call::Nobody)),
            Action::Command | Action::Cancel | Action::Menu => return self.close_command_view(),
            Action::Point | Action::Interact => view.anchor = Some((view.cursor, action)),
            Action::Roll if brush.is_sweeping() => {
                let everywhere = if brush == Brush::Select { view.outlook.bounds } else { holding.bounds() };
                self.ui.commands.push(view.command(everywhere, &self.world.read()));
            }
            Action::Slot(slot) => {
                let call = if self.ui.actions.is_pressed(Action::Walk) { Call::Enlist } else { Call::Squad };
                self.ui.commands.push(Command::Call(call(slot.saturating_sub(1))));
                view.brush = Brush::Select;
            }
            Action::Previous => view.brush = cycle(&Brush::PALETTE, brush, -1),
            Action::Next => view.brush = cycle(&Brush::PALETTE, brush, 1),
            Action::ZoomIn | Action::ZoomOut => {
                view.outlook.zoom(action == Action::ZoomIn, view.cursor.centre())
            }
            Action::Block => view.speed = cycle(&SPEEDS, view.speed, 1),
            Action::Pack => self.open_book(self.wanted_folio().or(brush.folio()).unwrap_or(self.ui.folio)),
            Action::Journal => self.open_book(Folio::Roster),
            Action::Camp if view.outlook.holding.is_some() => {
                view.outlook = Outlook::around(self.world.read::<Kai>().position)
            }
            Action::Camp => view.outlook = Outlook::over(holding),
            _ => {}
        }
        if let Some(way) = action.direction().filter(|_| self.ui.device != Device::Mouse) {
            view.cursor = view.cursor.offset(way.as_ivec2() * view.outlook.cursor_step(self.ui.repeats));
        }
        if action == Action::Camp {
            self.ui.commands.push(Command::Oversee(Some(view.outlook.centre)));
        }
        view.cursor = view.outlook.bounds.nearest(view.cursor);
        if view.brush != brush || matches!(action, Action::Block | Action::Camp) {
            self.ui.sounds.push(Sfx::UiMove);
        }
        self.ui.commanding = Some(view);
    }

    /// Taking up a brush that has details to choose opens their page.
    pub(super) fn pick_brush(&mut self, brush: Brush) {
        self.ui.commanding.iter_mut().for_each(|view| view.brush = brush);
        self.ui.sounds.push(Sfx::UiMove);
        brush.folio().filter(|_| brush != Brush::Select).into_iter().for_each(|folio| self.open_book(folio));
    }

    /// With a mouse the direction keys move the view. Without one they move the cursor, and the view follows.
    pub(super) fn pan(&mut self, seconds: f32) {
        let (way, holding) = (self.direction(), self.world.read::<Estate>().holding);
        let Some(view) = self.ui.commanding.as_mut().filter(|_| self.ui.engagement == Engagement::Free)
        else {
            return;
        };
        if view.outlook.holding.is_some_and(|seen| seen != holding) {
            view.outlook.widen_to(holding);
        }
        if self.ui.device == Device::Mouse {
            view.outlook.pan(way, seconds);
            self.drag_brush();
        } else {
            view.outlook.keep_in_sight(view.cursor.centre(), self.scene.camera.screen.as_vec2());
        }
    }

    pub(super) fn drag_brush(&mut self) {
        let pointed = self.scene.under(self.ui.pointer).tile();
        self.ui.commanding.iter_mut().for_each(|view| view.cursor = view.outlook.bounds.nearest(pointed));
    }

    /// With the selecting brush, a click on empty ground sends the selected there.
    pub(super) fn lift_brush(&mut self, action: Action) {
        let Some(view) = &mut self.ui.commanding else { return };
        let (area, workers) = (view.selection(), self.world.read::<Workers>());
        let command = view.command(area, &self.world.read());
        if view.anchor.take_if(|(_, holder)| *holder == action).is_none() {
            return;
        }
        let gate = view.gate(area, &self.world.read(), &self.kit.content);
        let is_sending = view.brush == Brush::Select
            && area.first == area.last
            && workers.within(area).next().is_none()
            && workers.selected().next().is_some();
        self.ui.commands.push(if is_sending { Command::Call(Call::Hold(area.centre())) } else { command });
        self.ui.commands.extend(gate);
    }

    pub(super) fn close_command_view(&mut self) {
        self.ui.stop_commanding();
        self.ui.sounds.push(Sfx::UiBack);
    }
}

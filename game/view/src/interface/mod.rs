//! What the player has open, holds and points at, and how input changes that or becomes a command.
//!
//! None of this is saved, and none of it reaches the rules except as a [`Command`].

mod action;
mod aim;
mod charting;
mod commanding;
mod controls;
mod eased;
mod menus;
mod naming;
mod outlook;
mod playing;
mod requests;
mod screens;

pub use action::Action;
pub(crate) use aim::{Aims, take_aim};
pub(crate) use charting::Charting;
pub(crate) use commanding::{Brush, Commanding};
pub(crate) use controls::Controls;
pub use requests::{Mishap, Notice, Request, SaveEntry, Slot};
pub(crate) use screens::{Control, Engagement, Folio};
pub use screens::{Flap, Leaf, Recall, Screen};

use crate::Settings;
use crate::kit::Sfx;
use eased::Eased;
use glam::Vec2;
use kosa_shell::Actions;
use playing::Hold;
use zetev_content::{Group, Id, Item};
use zetev_rules::Command;
use zetev_rules::estate::FarmName;

const NOTICE_SECONDS: f32 = 2.5;
/// All that input sets moving has come to rest after this long.
const SETTLING_SECONDS: f32 = 1.0;
const TITLE_VEIL: f32 = 0.4;
const FAULT_SECONDS: f32 = 12.0;

/// What the player last used, which decides what is aimed at and which buttons the hints name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Mouse,
    Keys,
    Gamepad,
}

pub(crate) struct Interface {
    pub(crate) settings: Settings,
    pub(crate) actions: Actions<Action>,
    pub(crate) device: Device,
    /// In pixels.
    pub(crate) pointer: Vec2,
    pub(crate) screens: Vec<Screen>,
    pub(crate) engagement: Engagement,
    /// The slot of the pack that has been picked up.
    pub(crate) held_slot: Option<u8>,
    /// `None` stands for the first control of the screen.
    pub(crate) focus: Option<Control>,
    /// The action that the next button will be bound to.
    pub(crate) rebinding: Option<Action>,
    pub(crate) commanding: Option<Commanding>,
    /// As it was when it closed, to glide back from and to take up again.
    pub(crate) last_commanding: Option<Commanding>,
    pub(crate) charting: Charting,
    pub(crate) folio: Folio,
    pub(crate) group: Option<Group>,
    pub(crate) sheet: Option<usize>,
    pub(crate) picked: Option<usize>,
    /// The page of the look-up that lies over a counter.
    pub(crate) looked_up: Option<Id<Item>>,
    /// How far a game that has just been put on is still in the dark, 1 to 0.
    pub(crate) curtain: Eased,
    pub(crate) saves: Vec<SaveEntry>,
    /// The farm's name, as far as it has been typed.
    pub(crate) draft: FarmName,
    /// And the seconds that it has left.
    pub(crate) notice: Option<(Notice, f32)>,
    pub(crate) shows_overlay: bool,
    pub(crate) zoom: Eased,
    /// How far the command view has opened, and how far a menu has blurred the game, 0 to 1.
    pub(crate) overview: Eased,
    pub(crate) veil: Eased,
    /// How far the camera has come to Kai for a conversation, 0 to 1.
    pub(crate) close_up: Eased,
    hold: Option<Hold>,
    repeat: Option<(Action, f32)>,
    /// How often that has repeated.
    repeats: u32,
    /// Since the button that confirms was last pressed.
    unconfirmed_seconds: f32,
    /// Since the last input.
    quiet_seconds: f32,
    pub(crate) sounds: Vec<Sfx>,
    pub(crate) commands: Vec<Command>,
    pub(crate) requests: Vec<Request>,
}

impl Interface {
    pub(crate) fn new(settings: Settings) -> Self {
        Self {
            actions: Actions::new(settings.bindings.clone()),
            device: Device::Keys,
            pointer: Vec2::ZERO,
            screens: Vec::new(),
            engagement: Engagement::Free,
            held_slot: None,
            focus: None,
            rebinding: None,
            commanding: None,
            last_commanding: None,
            charting: Charting::default(),
            folio: Folio::Crops,
            group: None,
            sheet: None,
            picked: None,
            looked_up: None,
            curtain: Eased::at(0.0, 1.5),
            saves: Vec::new(),
            draft: FarmName::default(),
            notice: None,
            shows_overlay: false,
            zoom: Eased::at(settings.zoom, 2.0),
            overview: Eased::at(0.0, 4.0),
            veil: Eased::at(0.0, 7.0),
            close_up: Eased::at(0.0, 2.5),
            hold: None,
            repeat: None,
            repeats: 0,
            unconfirmed_seconds: f32::MAX,
            quiet_seconds: 0.0,
            sounds: Vec::new(),
            commands: Vec::new(),
            requests: Vec::new(),
            settings,
        }
    }

    pub(crate) fn screen(&self) -> Option<Screen> {
        self.screens.last().copied()
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        let is_busy = self.notice.is_some() || self.shows_overlay || self.repeat.is_some();
        self.screen().is_some() && !self.is_at_title() && !is_busy && self.quiet_seconds > SETTLING_SECONDS
    }

    /// Whether input moves a focus, and not Kai.
    pub(crate) fn is_in_menu(&self) -> bool {
        self.screen().is_some() || self.engagement != Engagement::Free
    }

    /// Follows what the game has opened or closed. Returns whether anything changed.
    pub(crate) fn engage(&mut self, engagement: Engagement) -> bool {
        let has_changed = std::mem::replace(&mut self.engagement, engagement) != engagement;
        if has_changed {
            (self.focus, self.hold, self.held_slot, self.group, self.sheet, self.picked, self.looked_up) =
                Default::default();
        }
        match engagement {
            Engagement::Free => {}
            // A save can be made with the book open, and the command view under it is not saved.
            Engagement::Book if has_changed && self.commanding.is_none() => {
                self.commands.push(Command::Leave)
            }
            Engagement::Book => {}
            _ => self.stop_commanding(),
        }
        has_changed
    }

    fn stop_commanding(&mut self) {
        if let Some(view) = self.commanding.take() {
            self.last_commanding = Some(view);
            self.commands.push(Command::Oversee(None));
        }
    }

    pub(crate) fn is_at_title(&self) -> bool {
        self.screens.first() == Some(&Screen::Title)
    }

    pub(crate) fn open(&mut self, screen: Screen) {
        self.screens.push(screen);
        self.charting = Charting { scale: self.charting.scale, ..Charting::default() };
        (self.focus, self.hold, self.repeat, self.sheet) = (None, None, None, None);
    }

    /// Forgets all that belonged to the last game.
    pub(crate) fn close_all(&mut self) {
        self.screens.clear();
        self.commands.clear();
        (self.focus, self.hold, self.commanding, self.last_commanding) = (None, None, None, None);
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        let seconds = match notice {
            Notice::Saved | Notice::Reloaded | Notice::Swapped(_) => NOTICE_SECONDS,
            Notice::Mishap(Mishap::Crashed, _) => 5.0 * FAULT_SECONDS,
            Notice::Fault(_) | Notice::Mishap(..) => FAULT_SECONDS,
            Notice::BrokenAssets(_) => f32::INFINITY,
        };
        self.sounds.push(if seconds == NOTICE_SECONDS { Sfx::Save } else { Sfx::Refuse });
        self.notice = Some((notice, seconds));
    }

    pub(crate) fn ease(&mut self, seconds: f32) {
        let veil = match (self.screen(), self.engagement) {
            (Some(Screen::Title), _) => TITLE_VEIL,
            (Some(_), _) | (_, Engagement::Counter | Engagement::Book) => 1.0,
            _ => 0.0,
        };
        self.unconfirmed_seconds += seconds;
        self.zoom.approach(self.settings.zoom, seconds);
        self.overview.approach(self.commanding.is_some().into(), seconds);
        self.veil.approach(veil, seconds);
        let is_talking = matches!(self.engagement, Engagement::Chat | Engagement::Scene { .. });
        self.close_up.approach(is_talking.into(), seconds);
        self.curtain.approach(0.0, seconds);
        self.commanding.iter_mut().for_each(|view| view.outlook.ease(seconds));
    }

    pub(crate) fn lower_curtain(&mut self) {
        self.curtain.now = 1.0;
    }
}

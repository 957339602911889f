//! The player's preferences, and the rows of the settings screen that change them.

use crate::kit::{Say, kebab_case};
use crate::{Action, ArtStyle, Kit};
use ecow::EcoString;
use kosa_audio::Volumes;
use kosa_core::draw::Quality;
use kosa_shell::{Bindings, Button};
use serde::{Deserialize, Serialize};
use zetev_content::Language;
use zetev_rules::terms::{Difficulty, Terms};

const ZOOMS: [f32; 8] = [0.5, 0.625, 0.75, 0.875, 1.0, 1.25, 1.5, 2.0];
const UI_SCALES: [f32; 5] = [0.7, 0.8, 0.9, 1.0, 1.1];
const VOLUMES: [f32; 11] = [0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0];
const RENDER_SCALES: [f32; 4] = [0.5, 0.625, 0.75, 1.0];
const DAY_LENGTHS: [f32; 5] = [0.5, 0.75, 1.0, 1.5, 2.0];
const FRAME_CAPS: [f32; 6] = [30.0, 60.0, 90.0, 120.0, 144.0, 240.0];

/// A field that a file leaves out has its default, so old files stay good as fields are added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub language: Language,
    pub style: ArtStyle,
    pub ui_scale: f32,
    pub zoom: f32,
    pub fullscreen: bool,
    pub quality: Quality,
    /// The share of the screen's resolution that the world is drawn at. The interface stays sharp.
    pub render_scale: f32,
    /// Whether the scale drops below that while frames are late.
    pub adaptive_scale: bool,
    pub vsync: bool,
    /// Frames a second.
    pub frame_cap: f32,
    pub shake: bool,
    pub flashes: bool,
    /// Whether the game stands still while another window has the focus.
    pub pause_when_away: bool,
    /// A multiple of the usual length.
    pub day_length: f32,
    pub difficulty: Difficulty,
    pub skips_fishing: bool,
    pub volumes: Volumes,
    pub bindings: Bindings<Action>,
    /// In Horde mode.
    pub best_score: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Language::default(),
            style: ArtStyle::default(),
            ui_scale: 1.0,
            zoom: 1.0,
            fullscreen: false,
            quality: Quality::default(),
            render_scale: 1.0,
            adaptive_scale: true,
            vsync: true,
            shake: true,
            flashes: true,
            pause_when_away: true,
            day_length: 1.0,
            difficulty: Difficulty::default(),
            skips_fishing: false,
            frame_cap: 60.0,
            volumes: Volumes::default(),
            bindings: Action::default_bindings(),
            best_score: 0,
        }
    }
}

impl Settings {
    /// Those that the rules must know of.
    pub fn terms(&self) -> Terms {
        Terms {
            difficulty: self.difficulty,
            day_percent: (self.day_length * 100.0).round() as u8,
            skips_fishing: self.skips_fishing,
        }
    }

    /// Brings the figures of a file within bounds, and binds the actions that it left out.
    pub(crate) fn mended(mut self) -> Self {
        let usual = Self::default();
        let within = |value: f32, steps: &[f32], usual| {
            if value.is_nan() { usual } else { value.clamp(steps[0], steps[steps.len() - 1]) }
        };
        self.ui_scale = within(self.ui_scale, &UI_SCALES, usual.ui_scale);
        self.zoom = within(self.zoom, &ZOOMS, usual.zoom);
        self.frame_cap = within(self.frame_cap, &FRAME_CAPS, usual.frame_cap);
        self.render_scale = within(self.render_scale, &RENDER_SCALES, usual.render_scale);
        self.day_length = within(self.day_length, &DAY_LENGTHS, usual.day_length);
        for (action, mut buttons) in usual.bindings {
            buttons.retain(|button| !self.bindings.values().flatten().any(|taken| taken == button));
            self.bindings.entry(action).or_insert(buttons);
        }
        self
    }

    /// Puts `button` in the place of the action's first on that kind of device. An action that had
    /// `button` gets the old one, so none is left without.
    pub(crate) fn rebind(&mut self, action: Action, button: Button) {
        let own = self.bindings.entry(action).or_default();
        let place = own.iter().position(|old| old.is_on_gamepad() == button.is_on_gamepad());
        let old = place.map(|place| own.remove(place));
        for buttons in self.bindings.values_mut() {
            *buttons = buttons
                .iter()
                .filter_map(|other| if *other == button { old } else { Some(*other) })
                .collect();
        }
        self.bindings.entry(action).or_default().insert(0, button);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Language,
    Difficulty,
    DayLength,
    FishFight,
    Shake,
    Flashes,
    PauseWhenAway,
    RenderScale,
    AdaptiveScale,
    UiScale,
    Zoom,
    Style,
    Fullscreen,
    Quality,
    Vsync,
    FrameCap,
    Master,
    Music,
    Sfx,
    Voice,
}

/// A page of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Game,
    Picture,
    Sound,
    Controls,
}

impl Page {
    pub const ALL: [Page; 4] = [Page::Game, Page::Picture, Page::Sound, Page::Controls];

    pub(crate) fn title(self) -> Say {
        [Say::PageGame, Say::PagePicture, Say::PageSound, Say::PageControls][self as usize]
    }

    pub(crate) fn settings(self) -> &'static [Setting] {
        use Setting::*;
        match self {
            Page::Game => &[Language, Difficulty, DayLength, FishFight, Zoom, Shake, Flashes, PauseWhenAway],
            Page::Picture => {
                &[Style, UiScale, Fullscreen, Quality, RenderScale, AdaptiveScale, Vsync, FrameCap]
            }
            Page::Sound => &[Master, Music, Sfx, Voice],
            Page::Controls => &[],
        }
    }
}

impl Setting {
    pub(crate) fn all() -> impl Iterator<Item = Setting> {
        Page::ALL.into_iter().flat_map(Page::settings).copied()
    }

    pub(crate) fn name(self) -> String {
        kebab_case(&format!("{self:?}"))
    }

    /// Choices go round, and figures stop at their ends.
    pub(crate) fn step(self, settings: &mut Settings, by: isize) {
        match self {
            Setting::Language => settings.language = cycle(&Language::ALL, settings.language, by),
            Setting::Difficulty => settings.difficulty = cycle(&Difficulty::ALL, settings.difficulty, by),
            Setting::DayLength => climb(&DAY_LENGTHS, &mut settings.day_length, by),
            Setting::FishFight => settings.skips_fishing ^= true,
            Setting::Shake => settings.shake ^= true,
            Setting::PauseWhenAway => settings.pause_when_away ^= true,
            Setting::Flashes => settings.flashes ^= true,
            Setting::RenderScale => climb(&RENDER_SCALES, &mut settings.render_scale, by),
            Setting::UiScale => climb(&UI_SCALES, &mut settings.ui_scale, by),
            Setting::Zoom => climb(&ZOOMS, &mut settings.zoom, by),
            Setting::Style => settings.style = cycle(&[ArtStyle::A, ArtStyle::B], settings.style, by),
            Setting::Fullscreen => settings.fullscreen ^= true,
            Setting::Quality => {
                settings.quality =
                    cycle(&[Quality::Low, Quality::Medium, Quality::High], settings.quality, by)
            }
            Setting::AdaptiveScale => settings.adaptive_scale ^= true,
            Setting::Vsync => settings.vsync ^= true,
            Setting::FrameCap => climb(&FRAME_CAPS, &mut settings.frame_cap, by),
            Setting::Master => climb(&VOLUMES, &mut settings.volumes.master, by),
            Setting::Music => climb(&VOLUMES, &mut settings.volumes.music, by),
            Setting::Sfx => climb(&VOLUMES, &mut settings.volumes.sfx, by),
            Setting::Voice => climb(&VOLUMES, &mut settings.volumes.voice, by),
        }
    }

    pub(crate) fn value(self, settings: &Settings, kit: &Kit) -> EcoString {
        let percent = |share: f32| kit.say_count(Say::ValuePercent, (share * 100.0).round() as u32);
        let switch = |is_on| kit.say(if is_on { Say::ValueOn } else { Say::ValueOff });
        match self {
            Setting::Language => kit.say(Say::ValueLanguage),
            Setting::Difficulty => {
                kit.say([Say::ValueGentle, Say::ValueNormal, Say::ValueHarsh][settings.difficulty as usize])
            }
            Setting::DayLength => kit.say_count(
                Say::ValueMinutes,
                (settings.day_length * f32::from(kit.content.balance.minutes_per_day)) as u32,
            ),
            Setting::FishFight => switch(!settings.skips_fishing),
            Setting::Shake => switch(settings.shake),
            Setting::PauseWhenAway => switch(settings.pause_when_away),
            Setting::Flashes => switch(settings.flashes),
            Setting::RenderScale => percent(settings.render_scale),
            Setting::UiScale => percent(settings.ui_scale),
            Setting::Zoom => percent(settings.zoom),
            Setting::Style => kit.say([Say::ValueStyleA, Say::ValueStyleB][settings.style as usize]),
            Setting::Fullscreen => switch(settings.fullscreen),
            Setting::Quality => {
                kit.say([Say::ValueLow, Say::ValueMedium, Say::ValueHigh][settings.quality as usize])
            }
            Setting::AdaptiveScale => switch(settings.adaptive_scale),
            Setting::Vsync => switch(settings.vsync),
            Setting::FrameCap => kit.say_count(Say::ValueFps, settings.frame_cap as u32),
            Setting::Master => percent(settings.volumes.master),
            Setting::Music => percent(settings.volumes.music),
            Setting::Sfx => percent(settings.volumes.sfx),
            Setting::Voice => percent(settings.volumes.voice),
        }
    }
}

pub(crate) fn cycle<T: Copy + PartialEq>(choices: &[T], now: T, by: isize) -> T {
    let place = choices.iter().position(|choice| *choice == now).unwrap_or(0) as isize;
    choices[(place + by).rem_euclid(choices.len() as isize) as usize]
}

fn climb(steps: &[f32], value: &mut f32, by: isize) {
    let next = if by > 0 {
        steps.iter().find(|step| **step > *value)
    } else {
        steps.iter().rfind(|step| **step < *value)
    };
    *value = next.copied().unwrap_or(*value);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(settings: &Settings, action: Action) -> String {
        settings.bindings[&action].iter().map(Button::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn taking_a_button_that_is_in_use_swaps_the_two() {
        let mut settings = Settings::default();
        settings.rebind(Action::Eat, "e".parse().unwrap());
        assert_eq!(names(&settings, Action::Eat), "e pad-north");
        assert_eq!(names(&settings, Action::Interact), "f enter pad-south");
    }

    #[test]
    fn a_short_or_wild_file_is_mended() {
        let text = r#"(zoom: 900.0, ui_scale: NaN, bindings: {Eat: ["e"]})"#;
        let settings = kosa_core::assets::parse_ron::<Settings>("settings.ron", text).unwrap().mended();
        assert_eq!((settings.zoom, settings.ui_scale), (2.0, 1.0));
        assert_eq!(names(&settings, Action::Interact), "enter pad-south");
    }
}

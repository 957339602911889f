//! All that the view draws and plays with, checked once when it is loaded.

mod art;
mod cast;
mod likeness;
mod names;
mod paints;

pub use art::ArtStyle;
pub(crate) use art::{Pose, Rig, sprite_of};
pub(crate) use cast::{Actor, BrawlerClips, EnemyPuppet, KaiPuppet, KinClips, MountPuppet};
pub(crate) use names::{Hue, Pic, Puff, Say, Sfx, kebab_case};

use crate::chart::Swatches;
use crate::settings::Setting;
use crate::{Action, SaveEntry, Settings};
use art::Art;
use cast::Cast;
use ecow::{EcoString, eco_format};
use kosa_audio::{SoundId, Sounds};
use kosa_core::assets::{Assets, Fault, Faults};
use kosa_core::draw::{Colour, GroundPalette, Image, ImageSource, Revision, SpriteId};
use kosa_core::jobs;
use kosa_ink::{InkCache, Style};
use kosa_ui::Fonts;
use std::fmt::{self, Display};
use std::ops::Deref;
use std::sync::Arc;
use zetev_content::{
    Aptitude, Argument, Catalog, Charm, Chore, Content, Element, Emission, Ending, Enemy, Faction, Fixture,
    Hazard, Id, Kind, Language, Picture, Season, Sound,
};

/// The folders of the sounds that are long, or seldom heard.
const STREAMED: [&str; 4] = ["sound/speech/", "sound/mumble/", "sound/music/", "sound/ambience/"];
/// In the order of their [`Face`](kosa_ui::Face)s.
const FONTS: [&str; 2] = ["fonts/Vollkorn-Black.ttf", "fonts/Vollkorn-ExtraBold.ttf"];

/// The loaded assets, seen in one style, language and season. Cheap to clone.
#[derive(Clone)]
pub struct Kit {
    stock: Arc<Stock>,
    pub(crate) style: ArtStyle,
    pub(crate) language: Language,
    pub(crate) season: Season,
    revision: Revision,
}

pub struct Stock {
    pub(crate) content: Content,
    pub(crate) art: Art,
    pub(crate) cast: Cast,
    pub(crate) fonts: Fonts,
    pictures: Vec<Id<Picture>>,
    sounds: Vec<Id<Sound>>,
    puffs: Vec<Id<Emission>>,
    keys: Vec<String>,
    /// For each style.
    hues: [Vec<Colour>; 2],
    /// For each style and season, and in those for each biome.
    palettes: [Vec<Vec<GroundPalette>>; 2],
}

impl Deref for Kit {
    type Target = Stock;

    fn deref(&self) -> &Stock {
        &self.stock
    }
}

impl Kit {
    pub fn load(assets: &Assets, content: &Content, cache: &InkCache) -> Result<Self, Faults> {
        let art = Art::load(assets, content, cache)?;
        let mut faults = Faults::default();
        let pictures = resolve(Pic::names(), content, "slike", &mut faults);
        let sounds = resolve(Sfx::names(), content, "sound", &mut faults);
        let puffs = resolve(
            Puff::names().map(|name| name.replace('-', "_")),
            content,
            "data/particles.ron",
            &mut faults,
        );
        for key in messages_needed().filter(|key| !content.text.has(key)) {
            faults.add(Fault::new("text", format!("the game needs the message `{key}`")));
        }
        faults.or_value(Some(()))?;

        let hues_of =
            |style: &Style| Hue::names().filter_map(|name| style.colour(&name)).map(Colour::opaque).collect();
        let hues = art.styles.each_ref().map(|seasons| hues_of(&seasons[0]));
        let [a, b] = [ArtStyle::A, ArtStyle::B]
            .map(|style| paints::palettes(&art.styles[style as usize], style, content));
        let stock = Stock {
            cast: Cast::load(&art, content, &pictures)?,
            // The thumbnails of saves and the map's swatches come between the art and the glyphs.
            fonts: Fonts::load(
                assets,
                &FONTS,
                SpriteId(art.sprite_count() + (SaveEntry::MOST + Swatches::MOST) as u32),
            )?,
            content: content.clone(),
            keys: Say::names().collect(),
            art,
            pictures,
            sounds,
            puffs,
            hues,
            palettes: [a?, b?],
        };
        let Settings { style, language, .. } = Settings::default();
        Ok(Self {
            stock: Arc::new(stock),
            style,
            language,
            season: Season::Spring,
            revision: Revision::default(),
        })
    }

    /// The same assets, whose images an atlas will take anew.
    pub(crate) fn seen_with(&self, settings: &Settings, season: Season) -> Self {
        let (style, language) = (settings.style, settings.language);
        Self { stock: Arc::clone(&self.stock), style, language, season, revision: Revision::default() }
    }

    /// A picture at a pixel to a world unit, as a map editor shows it.
    pub fn likeness(&self, picture: Id<Picture>) -> Image {
        self.image(sprite_of(picture), 1.0)
    }

    pub(crate) fn picture(&self, pic: Pic) -> Id<Picture> {
        self.pictures[pic as usize]
    }

    pub(crate) fn sprite(&self, pic: Pic) -> SpriteId {
        sprite_of(self.picture(pic))
    }

    pub(crate) fn sound(&self, sfx: Sfx) -> Id<Sound> {
        self.sounds[sfx as usize]
    }

    pub(crate) fn puff(&self, puff: Puff) -> Id<Emission> {
        self.puffs[puff as usize]
    }

    pub(crate) fn hue(&self, hue: Hue) -> Colour {
        self.hues[self.style as usize][hue as usize]
    }

    pub(crate) fn palettes(&self) -> &[GroundPalette] {
        &self.palettes[self.style as usize][self.season as usize]
    }

    pub(crate) fn say(&self, message: Say) -> EcoString {
        self.say_with(message, &[])
    }

    pub(crate) fn say_with(&self, message: Say, arguments: &[(&str, Argument)]) -> EcoString {
        self.content.text.get(self.language, &self.keys[message as usize], arguments)
    }

    pub(crate) fn say_count(&self, message: Say, count: u32) -> EcoString {
        self.say_with(message, &[("count", Argument::Count(count))])
    }

    /// The name of an item, a crop or the like.
    pub(crate) fn name<T: Kind>(&self, catalog: &Catalog<T>, id: Id<T>) -> EcoString {
        self.content.text.name(self.language, catalog, id)
    }

    pub(crate) fn about<T: Kind>(&self, catalog: &Catalog<T>, id: Id<T>) -> EcoString {
        self.content.text.about(self.language, catalog, id).unwrap_or_default()
    }

    pub(crate) fn say_named(&self, message: Say, name: &str) -> EcoString {
        self.say_with(message, &[("name", Argument::Text(name))])
    }

    pub(crate) fn say_counted(&self, message: Say, name: &str, count: u32) -> EcoString {
        self.say_with(message, &[("name", Argument::Text(name)), ("count", Argument::Count(count))])
    }

    pub(crate) fn complexion(&self, serial: u32) -> Colour {
        let all = self.content.looks.complexions.all();
        all[serial as usize % all.len()]
    }

    /// The message of one member of a family, such as `chore-dig`.
    pub(crate) fn say_of(&self, family: Family, member: impl Display + Copy) -> EcoString {
        self.content.text.get(self.language, family.key(member), &[])
    }

    /// A boss's `title`, `tactic` or `gear`.
    pub(crate) fn say_of_boss(&self, boss: Id<Enemy>, part: &str) -> EcoString {
        self.say_of(Family::Enemy, format_args!("{}-{part}", self.content.enemies.name(boss)))
    }

    /// The parts one after the other, with a dot between them.
    pub(crate) fn list(&self, parts: impl IntoIterator<Item = EcoString>) -> EcoString {
        parts.into_iter().reduce(|first, second| self.pair(Say::Pair, &first, &second)).unwrap_or_default()
    }

    pub(crate) fn pair(&self, joint: Say, first: &str, second: &str) -> EcoString {
        self.say_with(joint, &[("first", Argument::Text(first)), ("second", Argument::Text(second))])
    }
}

/// A number as text, which is short enough to need no allocation.
pub(crate) fn numeral(number: impl Display) -> EcoString {
    eco_format!("{number}")
}

impl ImageSource for Kit {
    fn revision(&self) -> Revision {
        self.revision
    }

    fn image(&self, sprite: SpriteId, px_per_unit: f32) -> Image {
        self.art.image(sprite, self.style, self.season, px_per_unit)
    }
}

/// Messages that there is one of for each variant of an enum.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Family {
    Chore,
    Zone,
    Doing,
    Use,
    Fixture,
    Season,
    Action,
    Setting,
    Button,
    Hazard,
    Aptitude,
    Charm,
    Faction,
    Ending,
    Element,
    Enemy,
}

impl Family {
    pub(crate) fn key(self, member: impl Display) -> impl Display {
        let families = [
            "chore", "zone", "doing", "use", "fixture", "season", "action", "setting", "button", "hazard",
            "aptitude", "charm", "faction", "ending", "element", "enemy",
        ];
        fmt::from_fn(move |f| write!(f, "{}-{member}", families[self as usize]))
    }
}

fn messages_needed() -> impl Iterator<Item = String> {
    Say::names()
        .chain(Chore::ALL.into_iter().flat_map(|chore| {
            [Family::Chore, Family::Zone, Family::Doing].map(|family| family.key(chore.name()).to_string())
        }))
        .chain(Fixture::ALL.into_iter().flat_map(|fixture| {
            [Family::Use, Family::Fixture].map(|family| family.key(fixture.name()).to_string())
        }))
        .chain(Hazard::ALL.into_iter().flat_map(|hazard| {
            ["", "-shield"].map(|suffix| format!("{}{suffix}", Family::Hazard.key(hazard.name())))
        }))
        .chain(Aptitude::ALL.map(|aptitude| Family::Aptitude.key(aptitude.name()).to_string()))
        .chain(Charm::ALL.into_iter().flat_map(|charm| {
            ["", "-about"].map(|suffix| format!("{}{suffix}", Family::Charm.key(charm.name())))
        }))
        .chain(Faction::ALL.map(|faction| Family::Faction.key(faction.name()).to_string()))
        .chain(Ending::ALL.map(|ending| Family::Ending.key(ending.name()).to_string()))
        .chain(Element::ALL.map(|element| Family::Element.key(element.name()).to_string()))
        .chain(Season::ALL.map(|season| Family::Season.key(season.name()).to_string()))
        .chain(Action::REBINDABLE.map(|action| Family::Action.key(&action.name()).to_string()))
        .chain(Setting::all().map(|setting| Family::Setting.key(&setting.name()).to_string()))
}

fn resolve<T: Kind>(
    names: impl Iterator<Item = String>,
    content: &Content,
    place: &str,
    faults: &mut Faults,
) -> Vec<Id<T>> {
    let find = |name: String| {
        content
            .find(&name)
            .ok_or_else(|| Fault::new(place, format!("the game needs the {} `{name}`", T::NOUN)))
    };
    names.filter_map(|name| faults.check(find(name))).collect()
}

pub(crate) fn sound_id(sound: Id<Sound>) -> SoundId {
    SoundId(sound.index() as u32)
}

/// Every sound, under the ids that the view's cues use.
pub fn load_sounds(assets: &Assets, content: &Content) -> Result<Sounds, Faults> {
    let files: Vec<_> = content.sounds.iter().map(|(id, sound)| (id, &sound.file)).collect();
    let decoded = jobs::map_all(&files, |(id, file)| {
        let mut alone = Sounds::default();
        let inserted = match assets.built_in_bytes(file) {
            Some(bytes) if STREAMED.iter().any(|folder| file.starts_with(folder)) => {
                alone.insert_unread(sound_id(*id), bytes);
                Ok(())
            }
            Some(bytes) => alone.insert(sound_id(*id), bytes),
            None => alone.insert(sound_id(*id), assets.bytes(file)?.to_vec()),
        };
        inserted.map_err(|error| Fault::new(file, error))?;
        Ok(alone)
    });
    let (mut sounds, mut faults) = (Sounds::default(), Faults::default());
    decoded.into_iter().filter_map(|alone| faults.check(alone)).for_each(|alone| sounds.append(alone));
    faults.or_value(Some(sounds))
}

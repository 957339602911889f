//! The puppets that the game animates, with their clips and parts looked up once.

use super::art::{Art, Rig, clips_file};
use super::names::Pic;
use kosa_core::assets::Fault;
use kosa_ink::{ClipId, Parts};
use zetev_content::{ByChore, Content, Id, Picture};

pub(crate) struct Cast {
    pub(crate) kai: KaiPuppet,
    pub(crate) kai_from_behind: KaiPuppet,
    pub(crate) zombie: ZombiePuppet,
    pub(crate) clock: ClockClips,
    /// One for each enemy of the content, and for each character.
    pub(crate) enemies: Vec<EnemyClips>,
    pub(crate) characters: Vec<Actor>,
}

/// Declares a rig together with clips that it must have, each named like its field.
macro_rules! clips {
    ($($set:ident { $($clip:ident)+ })+) => {$(
        pub(crate) struct $set {
            pub(crate) rig: Rig,
            $(pub(crate) $clip: ClipId,)+
        }

        impl $set {
            fn of(rigged: &Rigged) -> Result<Self, Fault> {
                Ok(Self { rig: rigged.rig.clone(), $($clip: rigged.clip(&stringify!($clip).replace('_', "-"))?,)+ })
            }
        }
    )+};
}

clips! {
    KaiClips { idle walk run eat slash slash_back chop mine kneel tame roll block hurt fall }
    ZombieClips { idle walk rest }
    EnemyClips { idle walk attack hurt fall rise }
    PersonClips { idle talk }
    DogClips { idle walk sit bark dig trapped }
    ClockClips { day }
}

pub(crate) enum Actor {
    Unseen,
    Person(PersonClips),
    Dog(DogClips),
}

pub(crate) struct KaiPuppet {
    pub(crate) clips: KaiClips,
    pub(crate) chores: ByChore<ClipId>,
    /// For each item, what shows it in his hand.
    pub(crate) held: Vec<Parts>,
}

pub(crate) struct ZombiePuppet {
    pub(crate) clips: ZombieClips,
    pub(crate) chores: ByChore<ClipId>,
    pub(crate) tools: ByChore<Parts>,
    /// What each look shows and hides.
    pub(crate) looks: [(Parts, Parts); 3],
}

impl Cast {
    pub(super) fn load(art: &Art, content: &Content, pictures: &[Id<Picture>]) -> Result<Self, Fault> {
        let rigged = |picture: Id<Picture>| {
            let file = &content.pictures[picture].file;
            let rig = art.rig(picture).ok_or_else(|| Fault::new(clips_file(file), "the file is missing"))?;
            Ok::<_, Fault>(Rigged { rig, file, content })
        };
        let named = |pic: Pic| rigged(pictures[pic as usize]);
        let actors = content.characters.iter().map(|(_, character)| match character.puppet {
            None => Ok(Actor::Unseen),
            Some(puppet) if character.finds.is_some() => DogClips::of(&rigged(puppet)?).map(Actor::Dog),
            Some(puppet) => PersonClips::of(&rigged(puppet)?).map(Actor::Person),
        });
        Ok(Self {
            kai: named(Pic::Kai)?.kai()?,
            kai_from_behind: named(Pic::KaiBack)?.kai()?,
            zombie: named(Pic::Zombie)?.zombie()?,
            clock: ClockClips::of(&named(Pic::UiClock)?)?,
            enemies: content
                .enemies
                .iter()
                .map(|(_, enemy)| EnemyClips::of(&rigged(enemy.puppet)?))
                .collect::<Result<_, _>>()?,
            characters: actors.collect::<Result<_, _>>()?,
        })
    }
}

struct Rigged<'a> {
    rig: &'a Rig,
    file: &'a str,
    content: &'a Content,
}

impl Rigged<'_> {
    fn kai(&self) -> Result<KaiPuppet, Fault> {
        let held = |part: &Option<String>| part.as_ref().map_or(Ok(Parts::default()), |part| self.part(part));
        Ok(KaiPuppet {
            clips: KaiClips::of(self)?,
            chores: self.content.looks.chores.try_map(|look| self.clip(&look.clip))?,
            held: self.content.items.iter().map(|(_, item)| held(&item.held)).collect::<Result<_, _>>()?,
        })
    }

    fn zombie(&self) -> Result<ZombiePuppet, Fault> {
        let (brain, bare) = (self.part("brain")?, Parts::default());
        Ok(ZombiePuppet {
            clips: ZombieClips::of(self)?,
            chores: self.content.looks.chores.try_map(|look| self.clip(&look.clip))?,
            tools: self.content.looks.chores.try_map(|look| self.part(&look.worker_tool))?,
            looks: [(self.part("scarf")?, brain), (self.part("hat")?, brain), (bare, bare)],
        })
    }

    fn clip(&self, name: &str) -> Result<ClipId, Fault> {
        let missing = || Fault::new(clips_file(self.file), format!("the game needs the clip `{name}`"));
        self.rig.puppet.clip(name).ok_or_else(missing)
    }

    fn part(&self, name: &str) -> Result<Parts, Fault> {
        self.rig
            .puppet
            .part(name)
            .ok_or_else(|| Fault::new(self.file, format!("the game needs the part `{name}`")))
    }
}

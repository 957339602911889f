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
    pub(crate) clock: (Rig, ClipId),
}

pub(crate) struct KaiPuppet {
    pub(crate) rig: Rig,
    pub(crate) idle: ClipId,
    pub(crate) walk: ClipId,
    pub(crate) run: ClipId,
    pub(crate) eat: ClipId,
    pub(crate) chores: ByChore<ClipId>,
    /// For each item, what shows it in his hand.
    pub(crate) held: Vec<Parts>,
}

pub(crate) struct ZombiePuppet {
    pub(crate) rig: Rig,
    pub(crate) idle: ClipId,
    pub(crate) walk: ClipId,
    pub(crate) rest: ClipId,
    pub(crate) chores: ByChore<ClipId>,
    pub(crate) tools: ByChore<Parts>,
    /// What each look shows and hides.
    pub(crate) looks: [(Parts, Parts); 3],
}

impl Cast {
    pub(super) fn load(art: &Art, content: &Content, pictures: &[Id<Picture>]) -> Result<Self, Fault> {
        let rigged = |pic: Pic| {
            let (picture, file) = (pictures[pic as usize], &content.pictures[pictures[pic as usize]].file);
            let rig = art.rig(picture).ok_or_else(|| Fault::new(clips_file(file), "the file is missing"))?;
            Ok::<_, Fault>(Rigged { rig, file, content })
        };
        let clock = rigged(Pic::UiClock)?;
        Ok(Self {
            kai: rigged(Pic::Kai)?.kai()?,
            kai_from_behind: rigged(Pic::KaiBack)?.kai()?,
            zombie: rigged(Pic::Zombie)?.zombie()?,
            clock: (clock.rig.clone(), clock.clip("day")?),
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
            rig: self.rig.clone(),
            idle: self.clip("idle")?,
            walk: self.clip("walk")?,
            run: self.clip("run")?,
            eat: self.clip("eat")?,
            chores: self.content.looks.chores.try_map(|look| self.clip(&look.clip))?,
            held: self.content.items.iter().map(|(_, item)| held(&item.held)).collect::<Result<_, _>>()?,
        })
    }

    fn zombie(&self) -> Result<ZombiePuppet, Fault> {
        let (brain, bare) = (self.part("brain")?, Parts::default());
        Ok(ZombiePuppet {
            rig: self.rig.clone(),
            idle: self.clip("idle")?,
            walk: self.clip("walk")?,
            rest: self.clip("rest")?,
            chores: self.content.looks.chores.try_map(|look| self.clip(&look.clip))?,
            tools: self.content.looks.chores.try_map(|look| self.part(&look.worker_tool))?,
            looks: [(self.part("hat")?, brain), (bare, bare), (self.part("scarf")?, brain)],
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

mod land;
mod maps;
mod reach;

use crate::*;
use kosa_core::assets::Assets;
use kosa_core::space::{Chunk, Position};
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use zetev_content::{Content, Id, Kind};

static ASSETS: LazyLock<Assets> = LazyLock::new(|| {
    let mut assets = Assets::default();
    assets.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets"), "").unwrap();
    assets
});
static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::load(&ASSETS).unwrap());
static MAPS: LazyLock<Arc<Maps>> = LazyLock::new(|| Arc::new(Maps::load(&ASSETS, &CONTENT).unwrap()));

fn world(seed: u64) -> Geography {
    Geography::new(seed, Arc::clone(&MAPS), CONTENT.clone())
}

fn id<T: Kind>(name: &str) -> Id<T> {
    CONTENT.find(name).unwrap()
}

/// A world whose chunks are made as they are first stepped on.
struct Ground {
    world: Geography,
    patches: HashMap<Chunk, Patch>,
}

impl Ground {
    fn of(seed: u64) -> Self {
        Self { world: world(seed), patches: HashMap::new() }
    }

    fn patch(&mut self, chunk: Chunk) -> &mut Patch {
        self.patches.entry(chunk).or_insert_with(|| Patch::generate(chunk, &self.world))
    }

    fn is_solid(&mut self, at: Position) -> bool {
        self.patch(at.chunk()).blocks(at, Footing::WALKER)
    }
}

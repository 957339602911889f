//! Inked drawings kept on disk between launches.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fs, io, process};

use xxhash_rust::xxh3::xxh3_128_with_seed;

use crate::{Drawing, InkError};

/// Every file that decides what a source inks to.
pub(crate) const PASS_CODE: [&str; 16] = [
    include_str!("drawing.rs"),
    include_str!("marks.rs"),
    include_str!("geometry/mod.rs"),
    include_str!("geometry/polyline.rs"),
    include_str!("geometry/region.rs"),
    include_str!("pass/brush.rs"),
    include_str!("pass/cluster.rs"),
    include_str!("pass/mod.rs"),
    include_str!("pass/random.rs"),
    include_str!("pass/recorder.rs"),
    include_str!("pass/shading.rs"),
    include_str!("source/attributes.rs"),
    include_str!("source/mod.rs"),
    include_str!("source/nesting.rs"),
    include_str!("source/outline.rs"),
    include_str!("source/reader.rs"),
];
/// Editing the pass changes every key, so there is no version number to forget.
const PASS_HASH: u64 = fnv1a(&PASS_CODE);

/// Inks each source once. A missing, damaged or unwritable cache only costs time.
#[derive(Debug)]
pub struct InkCache {
    dir: PathBuf,
}

impl InkCache {
    /// The directory is created on the first write.
    pub fn new(dir: PathBuf) -> InkCache {
        InkCache { dir }
    }

    /// The same result as [`Drawing::ink`].
    pub fn ink(&self, source: &str) -> Result<Drawing, InkError> {
        let file = self.dir.join(format!("{:032x}.ink", xxh3_128_with_seed(source.as_bytes(), PASS_HASH)));
        if let Some(drawing) = fs::read(&file).ok().and_then(|bytes| Drawing::from_bytes(&bytes)) {
            return Ok(drawing);
        }
        let drawing = Drawing::ink(source)?;
        let _ = self.store(&file, &drawing.to_bytes());
        Ok(drawing)
    }

    /// Writes under a private name first, so no other thread or process sees half a file.
    fn store(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        static WRITES: AtomicU64 = AtomicU64::new(0);
        fs::create_dir_all(&self.dir)?;
        let draft =
            file.with_extension(format!("{}-{}.tmp", process::id(), WRITES.fetch_add(1, Ordering::Relaxed)));
        fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, file)).or_else(|_| fs::remove_file(&draft))
    }
}

const fn fnv1a(mut texts: &[&str]) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    while let [text, later_texts @ ..] = texts {
        let mut bytes = text.as_bytes();
        while let [byte, later_bytes @ ..] = bytes {
            hash = (hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3);
            bytes = later_bytes;
        }
        texts = later_texts;
    }
    hash
}

//! Reading a file or a stream, up to a limit.

use super::Fault;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

/// A pipe or a device does not say how long it is, and is given up on after this much.
const LONGEST_STREAM: Megabytes = Megabytes(16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Megabytes(pub u32);

impl Megabytes {
    pub(super) fn bytes(self) -> u64 {
        u64::from(self.0) << 20
    }

    fn refuse(self, file: impl std::fmt::Display) -> Fault {
        Fault::new(file, format!("it is larger than the limit of {} MB", self.0))
    }
}

/// A file that is too large is refused unread.
pub fn read_bytes(path: &Path, most: Megabytes) -> Result<Vec<u8>, Fault> {
    let unreadable = |error: std::io::Error| match error.kind() {
        ErrorKind::NotFound => Fault::new(path.display(), "the file is missing"),
        _ => Fault::new(path.display(), error),
    };
    match path.metadata().map_err(unreadable)? {
        found if found.len() > most.bytes() => Err(most.refuse(path.display())),
        found if found.is_file() => std::fs::read(path).map_err(unreadable),
        _ => read_stream(&path.display().to_string(), File::open(path).map_err(unreadable)?),
    }
}

pub fn read_stream(name: &str, stream: impl Read) -> Result<Vec<u8>, Fault> {
    let (mut bytes, most) = (Vec::new(), LONGEST_STREAM.bytes());
    match stream.take(most + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 > most => Err(LONGEST_STREAM.refuse(name)),
        Ok(_) => Ok(bytes),
        Err(error) => Err(Fault::new(name, error)),
    }
}

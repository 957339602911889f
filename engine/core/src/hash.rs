//! Hashes of state that are the same on every machine.

use serde::Serialize;
use std::fmt;
use xxhash_rust::xxh3::xxh3_64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash(pub u64);

impl StateHash {
    /// Hashes exactly what a save would hold, so the two cannot drift apart.
    pub fn of(state: &impl Serialize) -> Self {
        // Only a sequence of unknown length fails to encode, and state is plain data.
        Self(xxh3_64(&postcard::to_stdvec(state).expect("state is plain data")))
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

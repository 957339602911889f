//! What the player calls the farm. It is only ever shown, and is never part of a file's name.

use crate::Command;
use crate::command::Inbox;
use serde::{Deserialize, Serialize};

const MOST_BYTES: usize = 31;

/// Of fixed size, so that a command can carry it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct FarmName {
    bytes: [u8; MOST_BYTES],
    length: u8,
}

impl FarmName {
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }

    /// `None` if the letter cannot be shown, or there is no room for it.
    pub fn and(mut self, letter: char) -> Option<Self> {
        let room =
            self.bytes[self.length.into()..].get_mut(..letter.len_utf8()).filter(|_| !letter.is_control())?;
        self.length += letter.encode_utf8(room).len() as u8;
        Some(self)
    }

    pub fn shortened(self) -> Self {
        let mut letters = self.as_str().chars();
        letters.next_back();
        letters.try_fold(Self::default(), Self::and).unwrap_or_default()
    }
}

impl TryFrom<String> for FarmName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let whole = name.chars().try_fold(Self::default(), Self::and);
        whole.ok_or_else(|| format!("a farm's name is one line of up to {MOST_BYTES} bytes"))
    }
}

impl From<FarmName> for String {
    fn from(name: FarmName) -> String {
        name.as_str().into()
    }
}

pub(crate) fn christen(inbox: &Inbox, name: &mut FarmName) {
    for command in &inbox.0 {
        if let Command::Name(new) = command {
            *name = *new;
        }
    }
}

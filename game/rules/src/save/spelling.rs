//! Reads JSON whose fields and variants somebody has retyped in another letter case.

use serde::de::DeserializeOwned;
use std::borrow::Cow;

/// The text is parsed again for each word that is mended, until this many bytes have been read in all.
const MOST_REREAD: usize = 256 << 20;

pub(super) fn parse<T: DeserializeOwned>(json: &str) -> serde_json::Result<T> {
    let (mut json, mut read) = (Cow::from(json), 0);
    loop {
        let error = match serde_json::from_str(&json) {
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        read += json.len();
        json = respelt(&json, &error).filter(|_| read < MOST_REREAD).ok_or(error)?.into();
    }
}

/// With the word mended from where it was met on. serde has the words only in its message.
fn respelt(json: &str, error: &serde_json::Error) -> Option<String> {
    let message = Some(error.to_string()).filter(|message| message.starts_with("unknown "))?;
    let mut words = message.split('`').skip(1).step_by(2);
    let found = words.next()?;
    let [found, known] =
        [found, words.find(|known| known.eq_ignore_ascii_case(found))?].map(|word| format!("\"{word}\""));
    let above: usize = json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let (good, rest) = json.split_at(json[..json.ceil_char_boundary(above + error.column())].rfind(&found)?);
    Some(format!("{good}{}", rest.replace(&found, &known)))
}

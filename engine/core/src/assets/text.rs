//! The one door for text that people edit, however their editor saved it.

use super::{Fault, Megabytes, read_bytes};
use ron::error::{Error, SpannedError};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use std::path::Path;

/// A text is parsed again for each word in the wrong letter case, until this much has been read in all.
const MOST_REREAD: Megabytes = Megabytes(128);

/// Accepts UTF-8 and UTF-16, with or without a byte-order mark, and any line ending.
pub fn decode_text(file: &str, bytes: &[u8]) -> Result<String, Fault> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16(&units).map_err(|_| Fault::new(file, "the text is damaged UTF-16"))
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.into()).map_err(|error| {
            Fault::new(file, "the text is not UTF-8; save it as UTF-8")
                .at_offset(&String::from_utf8_lossy(bytes), error.utf8_error().valid_up_to())
        })?,
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn read_text(path: &Path, most: Megabytes) -> Result<String, Fault> {
    decode_text(&path.display().to_string(), &read_bytes(path, most)?)
}

/// Parses RON, in which `Some(..)` may be left out, and fields and variants may be in any letter case.
pub fn parse_ron<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Fault> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let (mut text, mut read) = (std::borrow::Cow::from(text), 0);
    loop {
        let error = match options.from_str(&text) {
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        read += text.len() as u64;
        let Some((offset, word)) = respelling(&text, &error).filter(|_| read < MOST_REREAD.bytes()) else {
            return Err(Fault::new(file, error.code).on_line(error.span.end.line as u32));
        };
        text.to_mut().replace_range(offset..offset + word.len(), word);
    }
}

/// Where the word is that differs from a known one only by its case, and the known one.
fn respelling(text: &str, error: &SpannedError) -> Option<(usize, &'static str)> {
    let (Error::NoSuchEnumVariant { expected, found, .. } | Error::NoSuchStructField { expected, found, .. }) =
        &error.code
    else {
        return None;
    };
    let known = expected.iter().find(|known| known.eq_ignore_ascii_case(found) && *known != found)?;
    let mut lines = text.split_inclusive('\n');
    let above: usize = lines.by_ref().take(error.span.end.line.saturating_sub(1)).map(str::len).sum();
    let before: usize = lines.next()?.chars().take(error.span.end.col).map(char::len_utf8).sum();
    Some((text[..above + before].rfind(found.as_str())?, known))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let windows = "\u{feff}a\r\nžetev\r\n";
        let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [windows.as_bytes(), &little, &big, &little[2..]] {
            assert_eq!(decode_text("f", bytes).unwrap(), "a\nžetev\n");
        }
    }

    #[test]
    fn fields_and_variants_may_be_in_any_letter_case() {
        #[derive(Debug, PartialEq, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        enum Job {
            Dig { dig: String },
            Rest,
        }
        let jobs: Vec<Job> =
            parse_ron("f", "[DIG(DIG: \"žDIG\"), rest,\n dig(Dig: \"rest\"), REST]").unwrap();
        let dig = |text: &str| Job::Dig { dig: text.into() };
        assert_eq!(jobs, [dig("žDIG"), Job::Rest, dig("rest"), Job::Rest]);
        assert_eq!(parse_ron::<Vec<Job>>("f", "[rest,\nnap]").unwrap_err().line, Some(2));
    }

    #[test]
    fn a_mistake_gets_its_file_and_line() {
        assert_eq!(decode_text("f", b"ok\n\x9eetev").unwrap_err().line, Some(2));
        let fault = parse_ron::<Vec<u8>>("list.ron", "[\n1,\nx]").unwrap_err();
        assert!(fault.to_string().starts_with("list.ron:3: "), "{fault}");
    }
}

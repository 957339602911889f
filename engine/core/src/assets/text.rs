//! The one door for text that people edit, however their editor saved it.

use super::Fault;
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use std::path::Path;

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

pub fn read_text(path: &Path) -> Result<String, Fault> {
    let file = path.display().to_string();
    decode_text(&file, &std::fs::read(path).map_err(|error| Fault::new(&file, error))?)
}

/// Parses RON, in which `Some(..)` may be left out.
pub fn parse_ron<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Fault> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| Fault::new(file, error.code).on_line(error.span.end.line as u32))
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
    fn a_mistake_gets_its_file_and_line() {
        assert_eq!(decode_text("f", b"ok\n\x9eetev").unwrap_err().line, Some(2));
        let fault = parse_ron::<Vec<u8>>("list.ron", "[\n1,\nx]").unwrap_err();
        assert!(fault.to_string().starts_with("list.ron:3: "), "{fault}");
    }
}

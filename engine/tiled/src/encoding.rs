//! The ways in which a layer's tile numbers are written down.

use crate::xml::Element;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::read::{GzDecoder, ZlibDecoder};
use kosa_core::assets::Fault;
use ruzstd::decoding::StreamingDecoder;
use std::io::{self, Read};

/// The `count` numbers in `holder`, which is `data` or one of its chunks, or none if it is blank.
pub(crate) fn numbers(data: Element, holder: Element, count: usize) -> Result<Vec<u32>, Fault> {
    let numbers = match data.text("encoding") {
        None => holder.all("tile").map(|tile| tile.or("gid", 0)).collect::<Result<_, _>>()?,
        Some(_) if holder.content().trim_ascii().is_empty() => Vec::new(),
        Some("csv") => csv(holder)?,
        Some("base64") => binary(holder, data.text("compression"), count)?,
        Some(other) => return Err(data.fault(format!("the encoding `{other}` is unknown"))),
    };
    match numbers.len() {
        found if found == count || found == 0 => Ok(numbers),
        found if found < count => Err(holder.fault(format!("expected {count} tiles, but found {found}"))),
        _ => Err(holder.fault(format!("expected {count} tiles, but found more"))),
    }
}

fn csv(holder: Element) -> Result<Vec<u32>, Fault> {
    let mut numbers = Vec::new();
    for (row, line) in holder.content().lines().zip(holder.line()..) {
        for word in row.split(',').map(str::trim_ascii).filter(|word| !word.is_empty()) {
            let refuse = |_| holder.fault(format!("`{word}` is not a tile's number")).on_line(line);
            numbers.push(word.parse().map_err(refuse)?);
        }
    }
    Ok(numbers)
}

fn binary(holder: Element, compression: Option<&str>, count: usize) -> Result<Vec<u32>, Fault> {
    let packed = base64(holder)?;
    let bytes = match compression {
        None => packed,
        // One tile too many is enough to refuse it by, however much more it would unpack to.
        Some(method) => unpack(method, &packed, (count as u64 + 1) * 4)
            .map_err(|error| holder.fault(format!("the `{method}` data cannot be unpacked: {error}")))?,
    };
    match bytes.as_chunks() {
        (numbers, []) => Ok(numbers.iter().copied().map(u32::from_le_bytes).collect()),
        _ => Err(holder.fault("the data ends in the middle of a tile")),
    }
}

pub(crate) fn base64(holder: Element) -> Result<Vec<u8>, Fault> {
    let digits: String = holder.content().split_ascii_whitespace().collect();
    STANDARD_NO_PAD
        .decode(digits.trim_end_matches('='))
        .map_err(|error| holder.fault(format!("the base64 is damaged: {error}")))
}

fn unpack(method: &str, packed: &[u8], most_bytes: u64) -> io::Result<Vec<u8>> {
    let stream: Box<dyn Read> = match method {
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).map_err(io::Error::other)?),
        _ => return Err(io::Error::other("only gzip, zlib and zstd are known")),
    };
    let mut bytes = Vec::new();
    stream.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

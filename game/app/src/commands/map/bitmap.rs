//! The pixels of an image that a map names.

use super::read_file;
use anyhow::ensure;
use glam::UVec2;
use kosa_core::assets::Fault;
use kosa_core::draw::Colour;
use kosa_tiled::{Image, Pixels};
use png::{ColorType, Transformations};

/// In all the images of one picture. They take 1 GB.
pub(super) const MOST_PX: usize = 1 << 28;

pub(super) struct Bitmap {
    pub(super) size: UVec2,
    /// Premultiplied, row by row.
    pub(super) pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    /// Refuses an image of more than `room` pixels.
    pub(super) fn open(image: &Image, room: usize) -> Result<Self, Fault> {
        let decode = |name, bytes: &[u8]| {
            Self::decode(bytes, image.colour_key, room).map_err(|cause| Fault::new(name, cause))
        };
        let decoded = match &image.pixels {
            Pixels::File(path) => read_file(path).and_then(|bytes| decode(path.as_str(), &bytes)),
            Pixels::Embedded(bytes) => decode("in this file", bytes),
        };
        decoded.map_err(|fault| image.fault(format!("the image {fault}")))
    }

    fn decode(bytes: &[u8], colour_key: Option<Colour>, room: usize) -> anyhow::Result<Self> {
        ensure!(bytes.starts_with(b"\x89PNG"), "only PNG images can be drawn");
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let size = UVec2::from(reader.info().size());
        let count = (size.x as usize).saturating_mul(size.y as usize);
        ensure!(count <= room, "with its {}×{}, the images have more than {MOST_PX} pixels", size.x, size.y);

        let mut pixels = vec![[0; 4]; count];
        let format = reader.next_frame(pixels.as_flattened_mut())?.color_type;
        if format == ColorType::GrayscaleAlpha {
            let pairs = pixels.as_flattened().as_chunks().0.iter().take(count);
            pixels = pairs.map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
        }
        for pixel in &mut pixels {
            *pixel = if Some(Colour(*pixel)) == colour_key { [0; 4] } else { Colour(*pixel).premultiplied() };
        }
        Ok(Self { size, pixels })
    }

    /// Tiled's mark for a tile that its tileset lacks: a red cross in a red frame.
    pub(super) fn crossed_out(size: UVec2) -> Self {
        let pixel = |index| {
            let (at, last) = (UVec2::new(index % size.x, index / size.x), size - 1);
            let is_frame = at.min_element() == 0 || at.cmpeq(last).any();
            let is_cross = [at.y, last.y - at.y].contains(&(at.x * size.y / size.x));
            if is_frame || is_cross { [255, 0, 0, 255] } else { [0, 0, 0, 128] }
        };
        Self { size, pixels: (0..size.element_product()).map(pixel).collect() }
    }
}

//! The renderer, and the pictures that are taken with it.

use crate::cli::Options;
use crate::library::Library;
use glam::{UVec2, Vec2};
use kosa_core::draw::{Batch, Frame, Image, PostFx, SpriteList};
use kosa_render::{Picture, Renderer};
use kosa_shell::write_atomically;
use std::path::Path;

const THUMBNAIL: UVec2 = UVec2::new(320, 180);

/// Without a window, it opens a graphics adapter only when the first picture is asked for.
#[derive(Default)]
pub(crate) struct Studio {
    pub(crate) renderer: Option<Renderer>,
}

impl Studio {
    pub(crate) fn shoot(
        &mut self,
        frame: &Frame,
        path: &Path,
        library: &Library,
        options: &Options,
    ) -> anyhow::Result<()> {
        let renderer = match &mut self.renderer {
            Some(renderer) => renderer,
            unopened => unopened.insert(Renderer::headless(options.rendering(), &library.assets)?),
        };
        Ok(write_atomically(path, &to_png(&renderer.capture(frame)?)?)?)
    }

    /// The world alone, if there is an adapter to draw it with.
    pub(crate) fn snapshot(&mut self, frame: &Frame) -> Option<Picture> {
        let ui = Batch { sprites: &SpriteList::default(), ..frame.ui };
        self.renderer.as_mut()?.capture(&Frame { post: PostFx::default(), ui, ..*frame }).ok()
    }
}

pub(crate) fn to_png(picture: &Picture) -> Result<Vec<u8>, png::EncodingError> {
    let opaque: Vec<u8> =
        picture.pixels.chunks_exact(4).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.size.x, picture.size.y);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&opaque)?;
    writer.finish()?;
    Ok(bytes)
}

/// A PNG's alpha is not premultiplied.
pub(crate) fn straight(pixel @ [red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    if matches!(alpha, 0 | 255) {
        return pixel;
    }
    let share = |channel: u8| (f32::from(channel) * 255.0 / f32::from(alpha)).round() as u8;
    [share(red), share(green), share(blue), alpha]
}

/// The middle of a picture, shrunk, as a PNG.
pub(crate) fn to_thumbnail(picture: &Picture) -> Option<Vec<u8>> {
    const SAMPLES: u32 = 4;
    let (from, to) = (picture.size.as_vec2(), THUMBNAIL.as_vec2());
    let scale = (from / to).min_element();
    let sample = |x: u32, y: u32, channel: usize| {
        let at = ((Vec2::new(x as f32, y as f32) / SAMPLES as f32 - to / 2.0) * scale + from / 2.0)
            .as_uvec2()
            .min(picture.size - 1);
        u32::from(picture.pixels[(at.y * picture.size.x + at.x) as usize * 4 + channel])
    };
    let mean = |index: u32, channel| {
        let (x, y) = (index % THUMBNAIL.x * SAMPLES, index / THUMBNAIL.x * SAMPLES);
        ((0..SAMPLES.pow(2)).map(|step| sample(x + step % SAMPLES, y + step / SAMPLES, channel)).sum::<u32>()
            / SAMPLES.pow(2)) as u8
    };
    let pixels = (0..THUMBNAIL.element_product())
        .flat_map(|index| [0, 1, 2, 3].map(|channel| mean(index, channel)))
        .collect();
    to_png(&Picture { size: THUMBNAIL, pixels }).ok()
}

/// `None` for anything but a thumbnail of our own making.
pub(crate) fn read_thumbnail(path: &Path) -> Option<Image> {
    let mut reader =
        png::Decoder::new(std::io::BufReader::new(std::fs::File::open(path).ok()?)).read_info().ok()?;
    let is_ours = reader.info().size() == THUMBNAIL.into()
        && reader.output_color_type() == (png::ColorType::Rgb, png::BitDepth::Eight);
    let mut opaque = vec![0; reader.output_buffer_size().filter(|_| is_ours)?];
    reader.next_frame(&mut opaque).ok()?;
    let pixels = opaque.chunks_exact(3).flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect();
    Some(Image { width: THUMBNAIL.x, height: THUMBNAIL.y, top_left: Vec2::ZERO, px_per_unit: 3.0, pixels })
}

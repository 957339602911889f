//! Takes pictures without a window.

use crate::cli::Options;
use crate::library::Library;
use kosa_core::draw::Frame;
use kosa_render::{Picture, Renderer};
use kosa_shell::write_atomically;
use std::path::Path;

/// It opens a graphics adapter only when the first picture is asked for.
#[derive(Default)]
pub(crate) struct Studio(Option<Renderer>);

impl Studio {
    pub(crate) fn shoot(
        &mut self,
        frame: &Frame,
        path: &Path,
        library: &Library,
        options: &Options,
    ) -> anyhow::Result<()> {
        let renderer = match &mut self.0 {
            Some(renderer) => renderer,
            unopened => unopened.insert(Renderer::headless(
                options.rendering(options.settings().quality, false),
                &library.assets,
            )?),
        };
        Ok(write_atomically(path, &to_png(&renderer.capture(frame)?)?)?)
    }
}

fn to_png(picture: &Picture) -> Result<Vec<u8>, png::EncodingError> {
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

//! `map`: what a Tiled map holds, and a picture of it.

mod bitmap;
mod canvas;
mod cutouts;
mod layout;
mod painter;
mod summary;

use crate::cli::Options;
use crate::library;
use crate::output::Report;
use canvas::Canvas;
use kosa_core::assets::{Fault, Megabytes, read_bytes};
use kosa_core::draw::Quality;
use kosa_render::Renderer;
use kosa_shell::write_atomically;
use kosa_tiled::{Map, Reader};
use layout::Layout;
use std::path::{MAIN_SEPARATOR, Path};
use summary::Summary;

const LARGEST_FILE: Megabytes = Megabytes(256);

pub(crate) fn run(file: &Path, png: Option<&Path>, options: &Options) -> anyhow::Result<Report> {
    let file = file.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    let map = Reader::new(&read_file).map(&file)?;
    if let Some(png) = png {
        write_atomically(png, &draw(&file, &map, options)?)?;
    }
    let summary = Summary::of(&file, &map);
    Report::new(&summary, summary.to_string())
}

fn draw(file: &str, map: &Map, options: &Options) -> anyhow::Result<Vec<u8>> {
    let canvas = Canvas::around(map).map_err(|cause| Fault::new(file, cause).on_line(map.line))?;
    let layout = Layout::of(file, map, canvas)?;
    // Like Tiled, the low quality shrinks an image without mips.
    let rendering = kosa_render::Options { quality: Some(Quality::Low), ..options.rendering() };
    painter::paint(&mut Renderer::headless(rendering, &library::assets(options)?)?, &layout)
}

pub(super) fn read_file(path: &str) -> Result<Vec<u8>, Fault> {
    match std::fs::metadata(path) {
        // A pipe that a map names might never be written to.
        Ok(found) if !found.is_file() => Err(Fault::new(path, "this is not a file")),
        _ => read_bytes(Path::new(path), LARGEST_FILE),
    }
}

//! `tileset`: every prop as a tile of an image collection, for Tiled.

use crate::cli::Options;
use crate::library::Library;
use crate::output::Report;
use crate::studio::straight;
use kosa_core::assets::{Megabytes, read_text};
use kosa_core::draw::Image;
use kosa_shell::write_atomically;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

const FILE: &str = "props.tsx";

pub(crate) fn run(folder: &Path, options: &Options) -> anyhow::Result<Report> {
    let (Library { rulebook, kit, .. }, path) = (Library::load(options)?, folder.join(FILE));
    let props = &rulebook.content.props;
    // Maps refer to tiles by number, so a prop keeps the one that it has, and none is given out twice.
    let mut numbers =
        if path.exists() { numbers_in(&read_text(&path, Megabytes(32))?) } else { BTreeMap::new() };
    let mut tiles = BTreeMap::new();
    for (id, prop) in props.iter() {
        let (name, unused) = (props.name(id), numbers.values().max().map_or(0, |last| last + 1));
        let (number, image) =
            (*numbers.entry(name.to_owned()).or_insert(unused), kit.likeness(prop.pictures.all()[0]));
        anyhow::ensure!(
            name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter)),
            "the prop `{name}` cannot name a file"
        );
        write_atomically(&folder.join(format!("props/{name}.png")), &to_png(&image)?)?;
        tiles.insert(number, (name, image));
    }

    let count = tiles.len();
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <tileset version=\"1.10\" name=\"props\" tilewidth=\"32\" tileheight=\"32\" tilecount=\"{count}\" columns=\"0\">\n"
    );
    for (number, (name, Image { width, height, top_left, .. })) in tiles {
        let foot =
            |axis, at: f32| format!("<property name=\"foot_{axis}\" type=\"int\" value=\"{}\"/>", -at as i32);
        writeln!(xml, " <tile id=\"{number}\" type=\"{name}\">")?;
        writeln!(xml, "  <properties>{}{}</properties>", foot("x", top_left.x), foot("y", top_left.y))?;
        writeln!(
            xml,
            "  <image source=\"props/{name}.png\" width=\"{width}\" height=\"{height}\"/>\n </tile>"
        )?;
    }
    write_atomically(&path, (xml + "</tileset>\n").as_bytes())?;
    Report::new(
        &serde_json::json!({ "file": path, "props": count }),
        format!("{count} props are in {}", path.display()),
    )
}

fn numbers_in(xml: &str) -> BTreeMap<String, u32> {
    let tile = |text: &str| {
        let tag = text.split('>').next()?;
        let value = |attribute: &str| tag.split(&format!("{attribute}=\"")).nth(1)?.split('"').next();
        Some((value("type").or(value("class"))?.to_owned(), value("id")?.parse::<u16>().ok()?.into()))
    };
    xml.split("<tile ").skip(1).filter_map(tile).collect()
}

fn to_png(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let (pixels, mut bytes) = (image.pixels.as_chunks().0.iter().copied().flat_map(straight), Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, image.width, image.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.collect::<Vec<_>>())?;
    writer.finish()?;
    Ok(bytes)
}

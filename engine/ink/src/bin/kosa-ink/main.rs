//! The artist's preview: inked sources and their clips as a PNG.

mod options;
mod sheet;
mod sprite;

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use kosa_ink::Style;
use options::{Options, USAGE};
use rayon::prelude::*;
use sheet::Sheet;
use sprite::Sprite;
use tiny_skia::{Color, Pixmap};

fn main() -> ExitCode {
    if std::env::args_os().any(|argument| argument == "--help" || argument == "-h") {
        say(USAGE);
        return ExitCode::SUCCESS;
    }
    match Options::parse(std::env::args_os().skip(1)).map(|options| preview(&options)) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(faults)) => {
            eprintln!("{faults}");
            ExitCode::FAILURE
        }
        Err(misuse) => {
            eprintln!("kosa-ink: {misuse}\n\n{USAGE}");
            ExitCode::from(2)
        }
    }
}

fn preview(options: &Options) -> Result<(), String> {
    let sprites = load_all(options)?;
    let is_known = |name: &&String| sprites.iter().any(|sprite| sprite.puppet.part(name).is_some());
    if let Some(name) = options.show.iter().chain(&options.hide).find(|name| !is_known(name)) {
        return Err(format!("{}: no part `{name}` to show or hide", sprites[0].path.display()));
    }
    let sheet = if options.clips.is_some() { strips(&sprites, options)? } else { stills(&sprites, options)? };
    let picture = sheet.paint(background(&options.background, &sprites[0].style)?)?;
    save(picture, &options.output).map_err(|error| format!("{}: {error}", options.output.display()))
}

/// Reports the faults of all files at once.
fn load_all(options: &Options) -> Result<Vec<Sprite>, String> {
    let (sprites, mut faults): (Vec<Sprite>, Vec<String>) =
        options.sources.par_iter().partition_map(|path| match Sprite::load(path, options) {
            Ok(sprite) => rayon::iter::Either::Left(sprite),
            Err(fault) => rayon::iter::Either::Right(fault),
        });
    // A broken stylesheet fails every source in the same words.
    faults.dedup();
    if faults.is_empty() { Ok(sprites) } else { Err(faults.join("\n")) }
}

fn stills<'a>(sprites: &'a [Sprite], options: &Options) -> Result<Sheet<'a>, String> {
    let mut frames = Vec::new();
    for sprite in sprites {
        frames.extend(sprite.clips(options)?.into_iter().map(|(_, clip)| sprite.frame(clip, 0.0, options)));
    }
    Ok(Sheet::contact(frames))
}

fn strips<'a>(sprites: &'a [Sprite], options: &Options) -> Result<Sheet<'a>, String> {
    let mut strips = Vec::new();
    for sprite in sprites {
        for (name, clip) in sprite.clips(options)? {
            // A loop's end is its start again; any other clip's last frame is its end.
            let steps =
                if sprite.puppet.is_looping(clip) { options.frames } else { (options.frames - 1).max(1) };
            let frame = |index| sprite.frame(clip, index as f32 / steps as f32, options);
            strips.push((0..options.frames).map(frame).collect());
            say(&format!("row {}: {} {name}, phase step 1/{steps}", strips.len(), sprite.path.display()));
        }
    }
    Ok(Sheet::strips(strips))
}

fn background(name: &str, style: &Style) -> Result<Color, String> {
    match (style.colour(name), name.parse::<svgtypes::Color>()) {
        (Some([red, green, blue]), _) => Ok(Color::from_rgba8(red, green, blue, u8::MAX)),
        (None, Ok(colour)) => Ok(Color::from_rgba8(colour.red, colour.green, colour.blue, colour.alpha)),
        _ if name == "none" => Ok(Color::TRANSPARENT),
        _ => Err(format!("--background: unknown colour `{name}`")),
    }
}

fn save(picture: Pixmap, path: &Path) -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.take_demultiplied())?;
    writer.finish()?;
    Ok(fs::write(path, bytes)?)
}

/// Unlike `println!`, survives a closed pipe: the picture matters more than the commentary.
fn say(text: &str) {
    let _ = writeln!(io::stdout(), "{text}");
}

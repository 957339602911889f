//! The command line.

use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

pub(crate) const USAGE: &str = "\
Inks SVG sources and previews them as a contact sheet, or their clips as strips of frames.

usage: kosa-ink FILE.svg... -o OUT.png [OPTION]...

  --style a|b|PATH.css   stylesheet; a letter is looked for above each SVG (default b)
  --scale NUMBER         pixels per SVG unit (default 1)
  --clip NAME,...|all    one row for each of these clips from FILE.clips.ron
  --frames COUNT         frames in a row (default 8)
  --show PART,...        show these optional parts
  --hide PART,...        hide these parts
  --background COLOUR    a palette name, #rrggbb or none (default grass)";

pub(crate) struct Options {
    pub(crate) sources: Vec<PathBuf>,
    pub(crate) output: PathBuf,
    pub(crate) style: StyleChoice,
    pub(crate) scale: f32,
    pub(crate) clips: Option<ClipChoice>,
    pub(crate) frames: usize,
    pub(crate) show: Vec<String>,
    pub(crate) hide: Vec<String>,
    pub(crate) background: String,
}

pub(crate) enum StyleChoice {
    /// The nearest file of this name in the directories above a source.
    Nearest(String),
    File(PathBuf),
}

pub(crate) enum ClipChoice {
    All,
    Named(Vec<String>),
}

impl Options {
    pub(crate) fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Options, String> {
        let mut options = Options {
            sources: Vec::new(),
            output: PathBuf::new(),
            style: StyleChoice::parse("b")?,
            scale: 1.0,
            clips: None,
            frames: 8,
            show: Vec::new(),
            hide: Vec::new(),
            background: "grass".into(),
        };
        while let Some(argument) = arguments.next() {
            match argument.to_str().filter(|word| word.starts_with('-')) {
                Some(flag) => options.set(flag, arguments.next())?,
                None => options.sources.push(argument.into()),
            }
        }
        if options.sources.is_empty() {
            return Err("name at least one SVG file".into());
        }
        if options.output.as_os_str().is_empty() {
            return Err("name the picture to write with -o".into());
        }
        Ok(options)
    }

    fn set(&mut self, flag: &str, value: Option<OsString>) -> Result<(), String> {
        let value = value.ok_or_else(|| format!("{flag} needs a value"));
        let text = value.clone().map(|value| value.to_string_lossy().into_owned());
        match flag {
            "-o" => self.output = value?.into(),
            "--style" => self.style = StyleChoice::parse(&text?)?,
            "--scale" => self.scale = number(flag, &text?, 0.01..=32.0)?,
            "--clip" if text.as_deref() == Ok("all") => self.clips = Some(ClipChoice::All),
            "--clip" => self.clips = Some(ClipChoice::Named(names(&text?))),
            "--frames" => self.frames = number(flag, &text?, 1..=64)?,
            "--show" => self.show.extend(names(&text?)),
            "--hide" => self.hide.extend(names(&text?)),
            "--background" => self.background = text?,
            _ => return Err(format!("unknown option {flag}")),
        }
        Ok(())
    }
}

impl StyleChoice {
    fn parse(text: &str) -> Result<StyleChoice, String> {
        match text {
            "a" | "b" => Ok(StyleChoice::Nearest(format!("style-{text}.css"))),
            _ if text.ends_with(".css") => Ok(StyleChoice::File(text.into())),
            _ => Err(format!("--style takes a, b or a .css file, not `{text}`")),
        }
    }
}

fn number<T: FromStr + PartialOrd + Display>(
    flag: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!("{flag} takes a number from {} to {}, not `{text}`", range.start(), range.end())
    })
}

fn names(list: &str) -> Vec<String> {
    list.split(',').map(|name| name.trim().into()).collect()
}

use serde::Serialize;
use std::fmt::{self, Display};

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fault {
    pub file: String,
    pub line: Option<u32>,
    pub message: String,
}

impl Fault {
    pub fn new(file: impl Display, message: impl Display) -> Self {
        Self { file: file.to_string(), line: None, message: message.to_string() }
    }

    pub fn on_line(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Points at the line of `text` that holds the byte at `offset`.
    pub fn at_offset(self, text: &str, offset: usize) -> Self {
        self.on_line(text.bytes().take(offset).filter(|byte| *byte == b'\n').count() as u32 + 1)
    }

    /// Points at the first line of `text` that holds `needle`, if any does.
    pub fn at_text(self, text: &str, needle: &str) -> Self {
        match text.find(needle) {
            Some(offset) => self.at_offset(text, offset),
            None => self,
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

impl std::error::Error for Fault {}

/// Everything that a loader found wrong, so that all of it can be mended in one go.
#[derive(Clone, Debug, Default)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// Any more are dropped.
    pub const MOST: usize = 1000;

    pub fn add(&mut self, fault: Fault) {
        if self.0.len() < Self::MOST && !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }

    /// Passes a value on, or notes its fault.
    pub fn check<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.add(fault)).ok()
    }

    /// `value`, if there is one and nothing was wrong.
    pub fn or_value<T>(self, value: Option<T>) -> Result<T, Faults> {
        value.filter(|_| self.0.is_empty()).ok_or(self)
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Faults {}

//! The one error of this crate.

/// A fault in a source, a stylesheet or a clip file. The caller knows the file name and adds it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct InkError {
    /// Counted from 1.
    pub line: u32,
    pub message: String,
}

impl InkError {
    pub(crate) fn new(line: u32, message: impl Into<String>) -> InkError {
        InkError { line, message: message.into() }
    }

    /// An error on the line where `fragment`, a slice of `text`, begins.
    pub(crate) fn at(text: &str, fragment: &str, message: impl Into<String>) -> InkError {
        let offset = fragment.as_ptr().addr().saturating_sub(text.as_ptr().addr());
        let breaks = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        InkError::new(breaks as u32 + 1, message)
    }
}

/// Some Windows editors begin every file with a byte-order mark.
pub(crate) fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

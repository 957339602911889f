//! A depth check that runs before the XML parser, which recurses and would overflow the stack.

use crate::InkError;

const MAX_DEPTH: usize = 32;
/// Markup that may hold angle brackets without opening an element.
const OPAQUE: [(&str, &str); 3] = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];

/// Refuses deep nesting only. Malformed markup is left for the parser to report.
pub(super) fn check(text: &str) -> Result<(), InkError> {
    let mut depth = 0_usize;
    let mut rest = text;
    while let Some(start) = rest.find('<') {
        let markup = &rest[start..];
        if let Some((open, close)) = OPAQUE.iter().find(|(open, _)| markup.starts_with(open)) {
            rest = markup[open.len()..].split_once(close).map_or("", |(_, after)| after);
            continue;
        }
        let Some(end) = tag_end(markup) else { break };
        if markup.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !markup[..end].ends_with('/') {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Err(InkError::at(text, markup, format!("elements nest more than {MAX_DEPTH} deep")));
        }
        rest = &markup[end..];
    }
    Ok(())
}

/// The position of the first `>` outside quotes.
fn tag_end(tag: &str) -> Option<usize> {
    let mut quote = None;
    tag.bytes().position(|byte| {
        match quote {
            None if byte == b'"' || byte == b'\'' => quote = Some(byte),
            Some(open) if open == byte => quote = None,
            _ => {}
        }
        quote.is_none() && byte == b'>'
    })
}

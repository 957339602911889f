//! Paths as Tiled writes them: with `/` between folders, and relative to the file that holds them.

/// The path of what `file` calls `name`.
pub(crate) fn beside(file: &str, name: &str) -> String {
    let name = name.replace('\\', "/");
    let is_absolute = matches!(name.as_bytes(), [b'/', ..] | [_, b':', b'/', ..]);
    match file.rsplit_once('/') {
        Some((folder, _)) if !is_absolute => normalised(&format!("{folder}/{name}")),
        _ => normalised(&name),
    }
}

/// Without `.`, and with `..` only at the start.
pub(crate) fn normalised(path: &str) -> String {
    let (root, rest) = path.split_at(path.len() - path.trim_start_matches('/').len());
    let mut names = Vec::new();
    for name in rest.split('/') {
        match name {
            "" | "." => {}
            ".." if names.last().is_some_and(|last| *last != "..") => drop(names.pop()),
            _ => names.push(name),
        }
    }
    format!("{root}{}", names.join("/"))
}

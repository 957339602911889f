mod bad_input;
mod layers;
mod objects;
mod tilesets;

use crate::*;
use glam::{IVec2, UVec2, Vec2};
use kosa_core::assets::{Assets, Fault};

const SHEET: &str = r#"<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="a.png"/></tileset>"#;

/// A map of 2×2 tiles, whose `body` starts on line 2.
fn map_of(body: &str) -> String {
    format!("<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>\n{body}</map>")
}

/// Reads the first of the files.
fn read_files(files: &[(&str, &str)]) -> Result<Map, Fault> {
    let mut assets = Assets::default();
    files.iter().for_each(|(path, text)| assets.insert(path, text.as_bytes().into()));
    Reader::new(&|path| assets.bytes(path).map(Vec::from)).map(files[0].0)
}

fn read(body: &str) -> Result<Map, Fault> {
    read_files(&[("a.tmx", &map_of(body))])
}

fn cells(map: &Map) -> Vec<(IVec2, Cell)> {
    let LayerKind::Tiles(tiles) = &map.layers[0].kind else { panic!("not a tile layer") };
    tiles.cells().collect()
}

fn objects(map: &Map) -> &[Object] {
    let LayerKind::Objects(objects) = &map.layers[0].kind else { panic!("not an object layer") };
    objects
}

/// A layer's `<data>`, in each of the three compressions.
fn packed(gids: &[u32]) -> [String; 3] {
    use base64::Engine;
    use flate2::read::{GzEncoder, ZlibEncoder};
    use ruzstd::encoding::{CompressionLevel, compress_to_vec};
    use std::io::Read;

    let plain: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let [mut gzip, mut zlib] = [Vec::new(), Vec::new()];
    GzEncoder::new(&*plain, Default::default()).read_to_end(&mut gzip).unwrap();
    ZlibEncoder::new(&*plain, Default::default()).read_to_end(&mut zlib).unwrap();
    let zstd = compress_to_vec(&*plain, CompressionLevel::Fastest);
    [("gzip", gzip), ("zlib", zlib), ("zstd", zstd)].map(|(method, bytes)| {
        let digits = base64::engine::general_purpose::STANDARD.encode(bytes);
        format!("<data encoding='base64' compression='{method}'>\n  {digits}\n</data>")
    })
}

//! Seeded chunks and Tiled places.

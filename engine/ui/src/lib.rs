//! Layout, text and focus, emitted as sprites.

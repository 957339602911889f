//! SVG sources to inked sprites and puppets.

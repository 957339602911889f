//! Autoplay and recordings.

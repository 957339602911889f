//! State and events to sprites, sounds and screens.

//! The simulation: one state, its commands and its schedule.

//! Buses, music and positional sound on kira.

//! The window, input, the frame loop and files.

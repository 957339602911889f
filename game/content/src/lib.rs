//! Schemas, typed ids, the loader and its checks.

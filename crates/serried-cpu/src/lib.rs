//! Serried's CPU back end. Use the serried crate.

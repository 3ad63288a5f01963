//! Serried's GPU back end. Use the serried crate.

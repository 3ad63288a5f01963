//! Runs Serried's GPU kernels on the host, for tests.

//! Matrix generators and residual checks for Serried's tests and benchmark.

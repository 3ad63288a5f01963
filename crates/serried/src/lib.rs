//! Batched dense linear algebra for GPUs and CPUs.

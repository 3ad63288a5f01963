//! Where a trial runs.

use std::fmt;
use std::sync::{Arc, LazyLock};

use serried::test_hooks::{CpuTuning, Gpu, GpuTuning, Isa, cpu_context, gpu_context};
use serried::{Context, Precision, Result};
use serried_emulator::Emulator;

static EMULATOR: LazyLock<Arc<Emulator>> = LazyLock::new(Emulator::new);
static CUDA: LazyLock<Result<Arc<Gpu>>> = LazyLock::new(|| Gpu::open(0));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// The CPU with its best instruction set.
    Cpu,
    OtherIsa(Isa),
    Emulator,
    Cuda,
}

/// How a back end chooses its kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    /// As it does for users.
    Tuned,
    /// The blocked form at every order, with panels so narrow that tiny matrices have several.
    Blocked,
}

impl Plan {
    /// The largest order that the tuned plan has a small kernel for.
    pub(crate) const SMALL_MAX: usize = 32;
    /// The largest order that has a SIMD lane to itself.
    pub(crate) const CPU_LANES_MAX: usize = 48;
    const FORCED_PANEL: usize = 4;

    pub(crate) fn tunings(self) -> (CpuTuning, GpuTuning) {
        let (mut cpu, mut gpu) = (CpuTuning::default(), GpuTuning::default());
        if self == Self::Blocked {
            (cpu.small_max, cpu.panel) = (0, Self::FORCED_PANEL);
            (gpu.small_max, gpu.panel) = (0, Self::FORCED_PANEL);
            (gpu.resident_max, gpu.streamed_max) = (Self::FORCED_PANEL, Self::FORCED_PANEL + 1);
        }
        (cpu, gpu)
    }

    pub(crate) fn is_blocked_at(self, n: usize) -> bool {
        self == Self::Blocked || n > Self::SMALL_MAX
    }
}

impl Target {
    pub(crate) fn all() -> Vec<Self> {
        let other_isas = Isa::available().into_iter().skip(1).map(Self::OtherIsa);
        [Self::Cuda, Self::Emulator, Self::Cpu].into_iter().chain(other_isas).collect()
    }

    pub(crate) fn is_gpu(self) -> bool {
        matches!(self, Self::Emulator | Self::Cuda)
    }

    /// Whether its trials are to be reported as ignored.
    pub(crate) fn is_absent(self) -> bool {
        self == Self::Cuda && std::env::var_os("SERRIED_REQUIRE_GPU").is_none() && CUDA.is_err()
    }

    /// Whether the suite runs the tuned plan at this type and order. The emulator takes half a second to
    /// compile each small kernel and is slow at large orders, so all its trials share a few.
    pub(crate) fn affords(self, precision: Precision, n: usize) -> bool {
        self != Self::Emulator
            || matches!(
                (precision, n),
                (_, 3 | 17 | 33) | (Precision::F64, 1 | 2 | 4 | 8 | 9 | 16 | 32 | 65) | (Precision::C64, 32)
            )
    }

    /// A new context, with a stream of its own.
    pub(crate) fn context(self, plan: Plan) -> Context {
        let (cpu, gpu) = plan.tunings();
        match self {
            Self::Cpu => cpu_context(0, cpu),
            Self::OtherIsa(isa) => cpu_context(0, CpuTuning { isa, ..cpu }),
            Self::Emulator | Self::Cuda => return self.gpu_context(gpu),
        }
        .unwrap_or_else(|cause| panic!("{self} cannot be used: {cause}"))
    }

    /// The same on a GPU, with any tuning.
    pub(crate) fn gpu_context(self, tuning: GpuTuning) -> Context {
        let gpu = if self == Self::Emulator { Ok(EMULATOR.gpu()) } else { CUDA.clone() };
        gpu.and_then(|gpu| gpu_context(gpu, tuning))
            .unwrap_or_else(|cause| panic!("{self} cannot be used: {cause}"))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu => f.write_str("cpu"),
            Self::OtherIsa(isa) => write!(f, "cpu-{isa}"),
            Self::Emulator => f.write_str("emulator"),
            Self::Cuda => f.write_str("cuda"),
        }
    }
}

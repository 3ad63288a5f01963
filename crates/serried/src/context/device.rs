//! Naming and listing devices.

use std::fmt;
use std::str::FromStr;

use serried_gpu::Gpu;

use crate::{Context, Error, Result};

/// Where work runs. It is written and parsed as `auto`, `cpu`, `cuda` or `cuda:N`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Device {
    /// The first GPU if it can be used, and otherwise the CPU. Passing over a GPU that is there logs a
    /// warning with the cure, through `tracing`.
    #[default]
    Auto,
    /// The host's processors.
    Cpu,
    /// The NVIDIA GPU with this ordinal. It never falls back to the CPU.
    Cuda(usize),
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => f.pad("auto"),
            Self::Cpu => f.pad("cpu"),
            Self::Cuda(ordinal) => f.pad(&format!("cuda:{ordinal}")),
        }
    }
}

impl FromStr for Device {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_ascii_lowercase().as_str() {
            "auto" => Some(Self::Auto),
            "cpu" => Some(Self::Cpu),
            "cuda" => Some(Self::Cuda(0)),
            other => other.strip_prefix("cuda:").and_then(|ordinal| ordinal.parse().ok()).map(Self::Cuda),
        }
        .ok_or_else(|| Error::Argument(format!("{text:?} is not a device: use auto, cpu, cuda or cuda:N")))
    }
}

/// What [`devices`] knows of one device.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceInfo {
    /// Its name.
    pub device: Device,
    /// What it is, as [`Context::description`] has it, or why it cannot be used.
    pub description: Result<String>,
}

/// The CPU, then each GPU. Where no GPU is found, one entry for `cuda:0` says why.
///
/// ```
/// assert_eq!(serried::devices()[0].device, serried::Device::Cpu);
/// ```
pub fn devices() -> Vec<DeviceInfo> {
    let gpus = (0..Gpu::count().unwrap_or(0).max(1)).map(Device::Cuda);
    let describe = |device| Context::new(device).map(|ctx| ctx.description());
    [Device::Cpu]
        .into_iter()
        .chain(gpus)
        .map(|device| DeviceInfo { device, description: describe(device) })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_round_trip_and_others_are_refused() {
        for device in [Device::Auto, Device::Cpu, Device::Cuda(3)] {
            assert_eq!(device.to_string().parse(), Ok(device));
        }
        assert_eq!("CUDA".parse(), Ok(Device::Cuda(0)));
        for text in ["", "gpu", "cuda:", "cuda:-1"] {
            assert!(matches!(text.parse::<Device>(), Err(Error::Argument(_))), "{text}");
        }
    }
}

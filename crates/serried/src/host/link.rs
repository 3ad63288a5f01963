//! The speed of the link between the host and a GPU.

use std::time::{Duration, Instant};

use serried_gpu::{Pinned, Transfer};

use crate::{Buffer, Context, Error, Result};

const BYTES: usize = 128 << 20;
const COPIES: usize = 5;

/// The bytes a second that a GPU's link carries between pinned host memory and the device, one way at a time.
/// No [`Chunks::run`](super::Chunks::run) is faster.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// To the device.
    pub upload: f64,
    /// To the host.
    pub download: f64,
}

impl Link {
    /// Takes the best of five copies of 128 MiB each way. It waits.
    ///
    /// # Errors
    /// [`Error::Unsupported`] on the CPU.
    pub fn measure(ctx: &Context) -> Result<Self> {
        let unsupported = || Error::Unsupported("the CPU has no link to measure".into());
        let stream = ctx.backend().stream().ok_or_else(unsupported)?;
        let (buffer, pinned) = (Buffer::<u8>::zeros(ctx, BYTES)?, Pinned::new(stream.gpu(), BYTES)?);
        let (device, host) = (buffer.span().address(), pinned.address());
        let rate = |transfer, to, from| {
            let least = (0..COPIES).try_fold(Duration::MAX, |least, _| {
                let start = Instant::now();
                // SAFETY: both ends are ours, and of this size.
                unsafe { stream.copy(transfer, to, from, BYTES) }.map(|()| start.elapsed().min(least))
            });
            least.map(|time| BYTES as f64 / time.as_secs_f64())
        };
        // The download goes first, to initialise the host's end.
        let download = rate(Transfer::Download, host, device)?;
        Ok(Self { upload: rate(Transfer::Upload, device, host)?, download })
    }
}

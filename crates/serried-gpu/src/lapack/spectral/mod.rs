//! Eigenvalues and singular values. A call is one launch. The least orders have a thread for each member: see
//! `jacobi.cuh`. The others have a team of lanes, a block, or several blocks in scratch: see `spectral_teams.cuh`.

mod tuning;

use serried_core::spectral::{Eigen, Job, Singular};
use serried_core::{Members, Precision, Result, Routine, Symmetry};

use super::split::{MOST_BLOCKS, POST_BYTES};
use super::{Planner, Problem, Shaped, Tuning};
use crate::device::WARP;
use crate::runtime::{Source, source};
use crate::{Kernel, Properties, Scratch, Stream};

pub(crate) const HEADERS: &[Source] = &[
    source!("spectral_args.cuh"),
    source!("spectral_teams.cuh"),
    source!("spectral_io.cuh"),
    source!("range.cuh"),
    source!("jacobi.cuh"),
    source!("condense.cuh"),
    source!("chase.cuh"),
    source!("diagonalize.cuh"),
];

/// The size of a `LayerTeam::Partials`.
const PARTIALS_BYTES: usize = 2 * MOST_BLOCKS * 16;
/// What rooms in scratch are aligned to.
const LINE: usize = 128;

/// `spectral_args.cuh` has the twins of this and of the next two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Way {
    Small,
    Resident,
    Split,
}

/// Where the parts of a member's workspace are, in bytes from its matrix. Pitches are in elements.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
struct Room {
    pitch: usize,
    /// The right singular vectors. Where they are not kept here, a pitch of 0 makes one column serve.
    right: usize,
    right_pitch: usize,
    band: usize,
    spare: usize,
    blocks: usize,
    /// The bytes from one room to the next.
    step: usize,
}

#[repr(C)]
struct Decomposition<J> {
    members: Members,
    n: i32,
    lanes: i32,
    room: Room,
    /// Three arrays in scratch, with an entry for each layer.
    posts: usize,
    partials: usize,
    rooms: usize,
    job: J,
}

/// A call's launch, and what its kernel has to be told.
struct Placement {
    shaped: Shaped,
    lanes: usize,
    room: Room,
}

/// The rows of a call with `n` columns.
pub(super) fn rows(job: Job, n: usize) -> usize {
    if let Job::Singular(job) = job { job.rows } else { n }
}

impl Problem {
    pub(super) fn is_spectral(&self) -> bool {
        matches!(self.routine, Routine::Syev | Routine::Sygv | Routine::Gesvd)
    }

    /// The rows and columns that the kernel sees, which never make a wide matrix.
    fn sides(&self) -> [usize; 2] {
        let other = if self.routine == Routine::Gesvd { self.nrhs } else { self.n };
        [self.n.max(other), self.n.min(other)]
    }
}

impl Planner<'_> {
    /// The launch for a call that asks for every vector. One that asks for fewer goes the same way.
    pub(super) fn spectral(&self) -> Shaped {
        self.place(true).shaped
    }

    pub(super) fn spectral_scratch_bytes(&self) -> usize {
        if self.spectral_way() == Way::Split { self.layers_bytes(&self.room(Way::Split, true)) } else { 0 }
    }

    fn spectral_way(&self) -> Way {
        let [_, n] = self.problem.sides();
        if tuning::is_small(self, n, self.room(Way::Small, true).step) {
            Way::Small
        } else if n <= self.tuning.resident_max && self.resident_bytes(false) <= self.chip.shared_memory {
            Way::Resident
        } else {
            Way::Split
        }
    }

    /// It has the right singular vectors only if it `holds_right`.
    fn room(&self, way: Way, holds_right: bool) -> Room {
        let Problem { routine, precision, .. } = self.problem;
        let ([rows, n], bytes, pair) =
            (self.problem.sides(), precision.bytes(), 2 * precision.real().bytes());
        // In shared memory a row has its entries in different banks. In scratch a column starts a sector, and no
        // power of two puts a row's entries in one set of the cache.
        let pitch = |rows: usize| if way == Way::Split { rows.saturating_add(7) & !7 | 8 } else { rows | 1 };
        let after = |start: usize, sizes: [usize; 3]| {
            start.saturating_add(sizes.into_iter().fold(1, usize::saturating_mul)).saturating_add(15) & !15
        };
        let (sides, cols, right_cols) = match routine {
            Routine::Gesvd => (2, n, if holds_right { n } else { 1 }),
            _ => (1, n.saturating_add(1), 0),
        };
        // A block records one round while it applies another.
        let sweeps = tuning::sweeps_at_once(way) * if way == Way::Resident { 2 } else { 1 };
        let right = after(0, [pitch(rows), cols, bytes]);
        let band = after(right, [pitch(n), right_cols, bytes]);
        let spare = after(band, [n.saturating_add(1), 1, pair]);
        let blocks = after(spare, [n, sides * sweeps, pair]);
        let end = after(blocks, [sweeps, 2, size_of::<i32>()]);
        let step = if way == Way::Split { end.saturating_add(LINE - 1) & !(LINE - 1) } else { end };
        let right_pitch = if holds_right { pitch(n) } else { 0 };
        Room { pitch: pitch(rows), right, right_pitch, band, spare, blocks, step }
    }

    /// The room follows a `BlockTeam::Shared`.
    fn resident_bytes(&self, holds_right: bool) -> usize {
        let header = tuning::most_threads(Way::Resident, self.problem.precision) / WARP * 16;
        self.room(Way::Resident, holds_right).step.saturating_add(header)
    }

    /// The scratch for as many layers with this room as are of use and within the budget, or for one.
    fn layers_bytes(&self, room: &Room) -> usize {
        let layers = self.problem.count.min(tuning::MOST_LAYERS * self.chip.processors);
        self.within_budget(self.problem.sides(), room.layer_bytes(), layers)
    }

    fn place(&self, wants_right: bool) -> Placement {
        let (Problem { routine, precision, count, .. }, [rows, n]) = (self.problem, self.problem.sides());
        let way = self.spectral_way();
        let outside =
            way == Way::Resident && wants_right && self.resident_bytes(true) > self.chip.shared_memory;
        let (mut room, most) =
            (self.room(way, wants_right && !outside), tuning::most_threads(way, precision));
        if tuning::is_tiny(self, rows, n) {
            return Placement { shaped: self.tiny(), lanes: 1, room };
        }
        let kernel = match routine {
            Routine::Gesvd => Kernel::new::<Decomposition<Singular>>(source!("gesvd.cu"), precision, most)
                .with("OUTSIDE", outside.into()),
            _ => Kernel::new::<Decomposition<Eigen>>(source!("syev.cu"), precision, most),
        };
        let kernel = kernel
            .with("WAY", way as usize)
            .with("SWEEPS", tuning::sweeps_at_once(way))
            .with("RESIDENT_WARPS", tuning::resident_warps(way, precision));
        let on_chip = Kernel { shared_bytes: self.chip.shared_memory as u32, ..kernel };
        let lanes = if way == Way::Small { tuning::lanes(self, rows, room.step) } else { 0 };
        let shaped = match way {
            Way::Small => {
                // An odd multiple of what a team reads at once puts neighbouring teams in different banks.
                let access = (lanes * precision.bytes()).max(16);
                let unit = if access < LINE { access } else { 16 };
                room.step = (room.step.div_ceil(unit) | 1) * unit;
                let teams = most / lanes;
                let shaped = Shaped::new("small", on_chip, [count.div_ceil(teams), 1], most);
                Shaped { shared_bytes: teams * room.step, ..shaped }
            }
            Way::Resident => {
                let vector_rows = if routine == Routine::Gesvd { rows + n } else { rows };
                // One warp iterates. More threads than rows do not make the reduction faster.
                let threads = vector_rows.clamp(1, most - WARP).next_multiple_of(WARP) + WARP;
                let shaped = Shaped::new("resident", on_chip, [count, 1], threads);
                Shaped { shared_bytes: self.resident_bytes(wants_right && !outside), ..shaped }
            }
            Way::Split => self.spread(kernel, &room),
        };
        Placement { shaped, lanes, room }
    }

    fn tiny(&self) -> Shaped {
        let Problem { routine, precision, n, count, .. } = self.problem;
        let kernel = match routine {
            Routine::Gesvd => {
                Kernel::new::<Decomposition<Singular>>(source!("gesvd_tiny.cu"), precision, WARP)
            }
            _ => Kernel::new::<Decomposition<Eigen>>(source!("syev_tiny.cu"), precision, WARP),
        };
        Shaped::new("tiny", Kernel { order: n as u32, ..kernel }, [count.div_ceil(WARP), 1], WARP)
    }

    /// Gives each layer an equal share of the members, and of the GPU.
    fn spread(&self, kernel: Kernel, room: &Room) -> Shaped {
        let ([rows, n], count, processors) = (self.problem.sides(), self.problem.count, self.chip.processors);
        let most_layers = (self.layers_bytes(room) / room.layer_bytes()).max(1);
        let layers = count.div_ceil(count.div_ceil(most_layers).max(1)).max(1);
        let is_forced = self.tuning.is_forced();
        let threads = match is_forced {
            true => WARP,
            false => kernel.threads as usize / layers.div_ceil(processors).next_power_of_two(),
        };
        let useful =
            rows.saturating_mul(n) / if is_forced { threads } else { threads * tuning::ENTRIES_A_THREAD };
        let blocks = (self.most_together() / layers).min(useful).max(1);
        Shaped { together: blocks > 1, ..Shaped::new("split", kernel, [blocks, layers], threads) }
    }
}

impl Room {
    /// The scratch of a layer. Its post is padded, so that the rooms are aligned.
    fn layer_bytes(&self) -> usize {
        self.step.saturating_add(POST_BYTES.next_multiple_of(LINE) + PARTIALS_BYTES)
    }
}

/// Each kernel in each type.
pub(super) fn boundary_kernels(chip: &Properties) -> Vec<Kernel> {
    let mut kernels = Vec::new();
    for precision in Precision::ALL {
        for routine in [Routine::Syev, Routine::Gesvd] {
            kernels.extend((1..300).map(|n| {
                let problem = Problem { routine, precision, n, nrhs: n, count: 9 };
                Planner::new(problem, Symmetry::Hermitian, Tuning::default(), chip).spectral().kernel
            }));
        }
    }
    kernels
}

impl Stream {
    /// Queues a decomposition.
    ///
    /// # Safety
    /// As for [`Stream::run`], and `planner` is the call's.
    pub(super) unsafe fn queue_spectral(
        &self,
        planner: &Planner<'_>,
        members: Members,
        job: Job,
        lent: Option<Scratch>,
    ) -> Result<()> {
        let Placement { shaped, lanes, room } =
            planner.place(matches!(job, Job::Singular(job) if job.vh.is_present()));
        let layers = if shaped.variant == "split" { shaped.blocks[1] } else { 0 };
        let (launch, [_, n]) = (shaped.launch()?, planner.problem.sides());
        self.with_scratch(layers.saturating_mul(room.layer_bytes()), lent, |posts| {
            let partials = posts + layers * POST_BYTES.next_multiple_of(LINE);
            let rooms = partials + layers * PARTIALS_BYTES;
            let (n, lanes) = (n as i32, lanes as i32);
            // SAFETY: the kernel is the job's, the caller vouches for its operands, and each layer has its scratch.
            unsafe {
                if shaped.together {
                    self.fill(posts, layers * POST_BYTES, 0)?;
                }
                match job {
                    Job::Eigen(job) => self.launch(
                        &shaped.kernel,
                        launch,
                        &Decomposition { members, n, lanes, room, posts, partials, rooms, job },
                    ),
                    Job::Singular(job) => self.launch(
                        &shaped.kernel,
                        launch,
                        &Decomposition { members, n, lanes, room, posts, partials, rooms, job },
                    ),
                }
            }
        })
    }
}

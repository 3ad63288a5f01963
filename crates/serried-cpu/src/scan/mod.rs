//! The scan of an operand for NaN, infinities, subnormals and zeros.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use serried_core::blas::{Matrix, Structure};
use serried_core::scan::{Place, Scan, Selection, Tally};
use serried_core::{Precision, Result};

use crate::Cpu;
use crate::pool::{self, Shared};

/// The entries that are worth a thread's waking.
const ENTRIES_PER_CHUNK: usize = 1 << 17;

impl Cpu {
    /// Scans an operand whose elements have this precision.
    ///
    /// # Errors
    /// If the threads cannot be had.
    ///
    /// # Safety
    /// The scan keeps the promises of [`Scan`], in host memory.
    pub unsafe fn scan(&self, precision: Precision, scan: &Scan) -> Result<Tally> {
        let of_slots = match precision {
            Precision::F32 => tally::<f32, 1>,
            Precision::F64 => tally::<f64, 1>,
            Precision::C32 => tally::<f32, 2>,
            Precision::C64 => tally::<f64, 2>,
        };
        // SAFETY: a scan only reads.
        let (shared, total) = (unsafe { Shared::new(scan.along_memory()) }, Mutex::new(Tally::EMPTY));
        let task = |slots| {
            // SAFETY: the caller vouches for the scan, and this is its element type.
            let part = unsafe { of_slots(&shared, slots) };
            let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
            *total = total.merged(part);
            Ok(())
        };
        let count = scan.members.count;
        match ENTRIES_PER_CHUNK.div_ceil(scan.height().saturating_mul(scan.cols)) {
            chunk if chunk < count && self.threads > 1 => {
                pool::for_each_chunk(self.threads, count, chunk, &task)
            }
            _ => task(0..count),
        }?;
        Ok(total.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

/// # Safety
/// The scan keeps its promises in host memory, and has these slots. An element is `PARTS` of `R`.
unsafe fn tally<R: Copy + Into<f64>, const PARTS: usize>(scan: &Scan, slots: Range<usize>) -> Tally {
    let least_normal = if size_of::<R>() == 4 { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE };
    let (a, mut tally) = (&scan.matrix, Tally::EMPTY);
    // SAFETY: the caller vouches for the scan, and only stored entries of its members are read.
    unsafe {
        for member in slots.filter_map(|slot| scanned_member::<R>(scan, slot)) {
            let origin = a.at.member::<[R; PARTS]>(member);
            for j in 0..scan.cols {
                for i in stored_rows(scan, j).filter(|&i| is_selected::<R>(scan, member, i, j)) {
                    let parts = *origin.wrapping_offset(a.offset(i, j));
                    let is_real = PARTS == 1 || (i == j && a.structure == Structure::Hermitian);
                    let sizes = [parts[0].into(), if is_real { 0.0 } else { parts[PARTS - 1].into() }];
                    let sizes = sizes.map(f64::abs);
                    if sizes.iter().all(|size| size.is_finite()) {
                        tally.subnormal +=
                            u64::from(sizes.iter().any(|&size| 0.0 < size && size < least_normal));
                        tally.zero += u64::from(sizes == [0.0; 2]);
                        continue;
                    }
                    let is_nan = sizes.iter().any(|size| size.is_nan());
                    let (row, col) = if scan.transposed { (j, i) } else { (i, j) };
                    *if is_nan { &mut tally.nan } else { &mut tally.infinite } += 1;
                    tally.first = tally.first.min(Place { member, col, row, is_nan });
                }
            }
        }
    }
    tally
}

fn stored_rows(scan: &Scan, j: usize) -> Range<usize> {
    let width = |diagonals: i32| if diagonals == Matrix::WHOLE { usize::MAX } else { diagonals as usize };
    j.saturating_sub(width(scan.matrix.above))
        ..scan.rows.min((j + 1).saturating_add(width(scan.matrix.below)))
}

/// The member in a slot, unless the routine passes over it.
///
/// # Safety
/// As for [`tally`].
unsafe fn scanned_member<R: Copy + Into<f64>>(scan: &Scan, slot: usize) -> Option<usize> {
    // SAFETY: the caller vouches for the scan.
    unsafe {
        let member = scan.members.get(slot)?;
        let passed_over = (!scan.failed.is_null() && *scan.failed.add(member) != 0)
            || scan.factor.get::<R>(member) == [0.0; 2]
            || (scan.alpha.get::<R>(member) == [0.0; 2] && scan.beta.get::<R>(member) == [1.0, 0.0])
            || (scan.selection == Selection::Rotated && (*scan.guide.member::<R>(member)).into() == -2.0);
        (!passed_over).then_some(member)
    }
}

/// # Safety
/// As for [`tally`], and the entry is stored.
#[inline]
unsafe fn is_selected<R: Copy + Into<f64>>(scan: &Scan, member: usize, i: usize, j: usize) -> bool {
    // SAFETY: the caller vouches for the guide.
    unsafe {
        match scan.selection {
            _ if i == j => scan.matrix.structure != Structure::UnitDiagonal,
            Selection::All | Selection::Rotated => true,
            Selection::RotationEntries => match (*scan.guide.member::<R>(member)).into() {
                flag if flag < 0.0 => flag != -2.0,
                flag => (flag == 0.0) == matches!(i, 2 | 3),
            },
            // Negative pivots come in pairs, so a block starts where an odd number of them ends.
            Selection::PivotBlocks => {
                let pivots = scan.guide.member::<i32>(member);
                let is_negative = |&k: &usize| *pivots.offset(k as isize * scan.guide.row_stride) < 0;
                (0..=i.min(j)).rev().take_while(is_negative).count() % 2 == 1
            }
        }
    }
}

//! Reading a DLPack capsule, versioned or not.
//!
//! The capsule is never marked as used, so it goes on owning the memory, and its own destructor lets go of it.

use std::ffi::c_void;
use std::slice;

use pyo3::exceptions::PyBufferError;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;
use serried::Device;

use super::Dtype;

const CPU: i32 = 1;
const CUDA: i32 = 2;
const CUDA_PINNED: i32 = 3;
const CUDA_MANAGED: i32 = 13;
const READ_ONLY: u64 = 1;

/// `DLTensor`, with which the unversioned `DLManagedTensor` starts.
#[repr(C)]
struct Tensor {
    data: *mut c_void,
    device_type: i32,
    device_id: i32,
    ndim: i32,
    code: u8,
    bits: u8,
    lanes: u16,
    shape: *const i64,
    strides: *const i64,
    byte_offset: u64,
}

/// `DLManagedTensorVersioned`.
#[repr(C)]
struct Versioned {
    major: u32,
    minor: u32,
    manager: *mut c_void,
    deleter: *mut c_void,
    flags: u64,
    tensor: Tensor,
}

/// Where an array's elements are.
#[derive(Clone, Debug)]
pub(crate) struct Memory {
    /// Of the element whose indices are all 0.
    pub(crate) address: usize,
    pub(crate) dtype: Dtype,
    pub(crate) shape: Vec<usize>,
    /// In elements.
    pub(crate) strides: Vec<isize>,
    pub(super) read_only: bool,
    device_type: i32,
    device_id: usize,
}

impl Memory {
    pub(super) fn of(capsule: &Bound<'_, PyAny>) -> PyResult<Self> {
        let capsule = capsule.cast::<PyCapsule>()?;
        // SAFETY: a capsule of either name points to that struct until it is used, and the version comes first in
        // every version.
        unsafe {
            if !capsule.is_valid_checked(Some(c"dltensor_versioned")) {
                return Ok(Self::read(capsule.pointer_checked(Some(c"dltensor"))?.cast().as_ref(), false));
            }
            let pointer = capsule.pointer_checked(Some(c"dltensor_versioned"))?;
            match pointer.cast::<u32>().read() {
                1 => {
                    let Versioned { flags, tensor, .. } = pointer.cast().as_ref();
                    Ok(Self::read(tensor, flags & READ_ONLY != 0))
                }
                major => Err(PyBufferError::new_err(format!("DLPack {major} is too new: upgrade serried"))),
            }
        }
    }

    /// A writable array in C's order, on a GPU or else the CPU.
    pub(super) fn contiguous(
        address: usize,
        dtype: Dtype,
        shape: Vec<usize>,
        ordinal: Option<usize>,
    ) -> Self {
        let (device_type, device_id) = ordinal.map_or((CPU, 0), |ordinal| (CUDA, ordinal));
        let strides = contiguous_strides(&shape);
        Self { address, dtype, shape, strides, read_only: false, device_type, device_id }
    }

    /// # Safety
    /// The tensor's shape, and its strides unless they are null, have `ndim` entries.
    unsafe fn read(tensor: &Tensor, read_only: bool) -> Self {
        let entries = |pointer: *const i64| match tensor.ndim {
            ..=0 => &[],
            // SAFETY: the caller vouches for the length.
            ndim => unsafe { slice::from_raw_parts(pointer, ndim as usize) },
        };
        let shape: Vec<_> = entries(tensor.shape).iter().map(|&len| len as usize).collect();
        Self {
            address: tensor.data.expose_provenance() + tensor.byte_offset as usize,
            dtype: Dtype::from_dlpack(tensor.code, tensor.bits, tensor.lanes),
            strides: match tensor.strides.is_null() {
                true => contiguous_strides(&shape),
                false => entries(tensor.strides).iter().map(|&stride| stride as isize).collect(),
            },
            shape,
            read_only,
            device_type: tensor.device_type,
            device_id: tensor.device_id as usize,
        }
    }

    /// Whether a device can work on it where it lies. Managed memory serves every device.
    pub(super) fn is_on(&self, device: Device) -> bool {
        self.device_type == CUDA_MANAGED || self.device() == Some(device)
    }

    pub(super) fn device(&self) -> Option<Device> {
        match self.device_type {
            CPU | CUDA_PINNED => Some(Device::Cpu),
            CUDA | CUDA_MANAGED => Some(Device::Cuda(self.device_id)),
            _ => None,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.shape.contains(&0)
    }

    /// Whether the kernels can load its elements. A GPU loads a complex number whole.
    pub(super) fn is_aligned_for(&self, device: Device) -> bool {
        let halved = self.dtype.is_complex() && device == Device::Cpu;
        self.is_empty() || self.address.is_multiple_of(self.dtype.bytes() >> usize::from(halved))
    }

    /// Whether the ranges of addresses that the two span have any in common, and they do not merely interleave.
    pub(super) fn may_overlap(&self, other: &Self) -> bool {
        let ([start, end], [other_start, other_end]) = (self.reach(), other.reach());
        !self.is_empty()
            && !other.is_empty()
            && start < other_end
            && other_start < end
            && !self.interleaves(other)
    }

    /// Whether the two are alike, and as slices of one array along a further axis have no element in common: each axis
    /// steps over the whole of the finer ones. Two rows of each matrix of a batch are like that.
    fn interleaves(&self, other: &Self) -> bool {
        let (bytes, apart) = (self.dtype.bytes(), self.address.abs_diff(other.address));
        let alike = (self.dtype, &self.shape, &self.strides) == (other.dtype, &other.shape, &other.strides);
        let steps = self.strides.iter().map(|stride| stride.unsigned_abs().saturating_mul(bytes));
        let mut axes: Vec<_> =
            steps.zip(self.shape.iter().copied()).chain([(apart, 2)]).filter(|axis| axis.1 > 1).collect();
        axes.sort_unstable();
        let step_over = |width: usize, &(step, len): &(usize, usize)| {
            (step >= width).then(|| width.saturating_add(step.saturating_mul(len - 1)))
        };
        // The size of any other type is not known.
        alike && bytes > 1 && axes.iter().try_fold(bytes, step_over).is_some()
    }

    fn reach(&self) -> [i128; 2] {
        let (address, bytes) = (self.address as i128, self.dtype.bytes() as i128);
        let last =
            self.shape.iter().zip(&self.strides).map(|(&len, &stride)| (len as i128 - 1) * stride as i128);
        last.fold([address, address + bytes], |[start, end], last| {
            [start + last.min(0) * bytes, end + last.max(0) * bytes]
        })
    }
}

/// The strides of C's order.
pub(super) fn contiguous_strides(shape: &[usize]) -> Vec<isize> {
    let mut strides = vec![1_isize; shape.len()];
    for axis in (1..shape.len()).rev() {
        strides[axis - 1] = strides[axis].saturating_mul(shape[axis] as isize);
    }
    strides
}

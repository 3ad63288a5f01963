//! Taking in a call's arguments, and copying those that cannot be used as they are.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use serried::Precision;

use super::call::Crossed;
use super::dlpack::Memory;
use super::ragged::{Ragged, flattened};
use super::{Array, Call, Core, Dtype, Tuple};

impl<'py> Call<'py> {
    /// An argument that is only read: an array, or whatever NumPy makes one of.
    pub(crate) fn input(
        &self,
        name: &'static str,
        object: &Bound<'py, PyAny>,
        core: Core,
    ) -> PyResult<Array<'_>> {
        let array = self.import(name, object, core)?;
        let overwritten = self.outputs.borrow().iter().any(|output| output.may_overlap(&array.memory));
        match array.dtype() {
            // It will be converted anyway.
            Dtype::Integer => Ok(array),
            dtype if overwritten || !array.memory.is_aligned_for(self.device) => {
                self.copy(&array, dtype, array.batch())
            }
            _ => Ok(array),
        }
    }

    /// An [`input`](Self::input) whose members must have one size.
    pub(crate) fn uniform(
        &self,
        name: &'static str,
        object: &Bound<'py, PyAny>,
        core: Core,
    ) -> PyResult<Array<'_>> {
        match Ragged::of(object)? {
            Some(_) => {
                Err(self.type_error(format_args!("{name} is a Ragged, but its members must have one size")))
            }
            None => self.input(name, object, core),
        }
    }

    /// [`uniform`](Self::uniform) right-hand sides of `n` rows.
    pub(crate) fn columns(
        &self,
        name: &'static str,
        object: &Bound<'py, PyAny>,
        n: usize,
    ) -> PyResult<Array<'_>> {
        let array = self.uniform(name, object, Core::Columns)?;
        if array.rows() == n {
            return Ok(array);
        }
        let (shape, hint) = (Tuple(array.shape()), array.hint(n));
        Err(self.value_error(format_args!(
            "{name} has shape {shape}, but must have ({n},) or (..., {n}, k){hint}"
        )))
    }

    /// An argument that is written in place. Outputs come before inputs, which are copied where they overlap one.
    pub(crate) fn output(
        &self,
        name: &'static str,
        object: &Bound<'py, PyAny>,
        core: Core,
    ) -> PyResult<Array<'_>> {
        self.adapter.call_method1(intern!(self.py(), "claim"), (self.routine, name, flattened(object)?))?;
        let array = self.import(name, object, core)?;
        let problem = if array.memory.read_only {
            "is read-only"
        } else if !array.memory.is_aligned_for(self.device) {
            "is not aligned"
        } else if self.outputs.borrow().iter().any(|output| output.may_overlap(&array.memory)) {
            "may overlap another output"
        } else {
            self.outputs.borrow_mut().push(array.memory.clone());
            return Ok(Array { writable: true, ..array });
        };
        Err(self.value_error(format_args!("{name} {problem}, so it cannot be written: pass a copy")))
    }

    /// An [`output`](Self::output), or where the framework's arrays cannot be written, a copy that takes its place.
    pub(crate) fn update(
        &self,
        name: &'static str,
        object: &Bound<'py, PyAny>,
        core: Core,
    ) -> PyResult<Array<'_>> {
        if self.adapter.getattr(intern!(self.py(), "mutable"))?.is_truthy()? {
            return self.output(name, object, core);
        }
        let array = self.import(name, object, core)?;
        self.copy(&array, array.dtype(), array.batch())
    }

    fn import(&self, name: &'static str, object: &Bound<'py, PyAny>, core: Core) -> PyResult<Array<'_>> {
        if let Some(ragged) = Ragged::of(object)? {
            return self.with_sizes(self.import(name, &flattened(object)?, Core::Scalar)?, ragged, core);
        }
        let arguments = (self.routine, name, object, &self.leader);
        let (adapter, taken, capsule): (_, Bound<'py, PyAny>, _) =
            self.adapter.call_method1(intern!(self.py(), "take"), arguments)?.extract()?;
        let memory = Memory::of(&capsule)?;
        // The array that stands for a list or a number is the call's own, and a captured graph has to keep it.
        let crossed = if taken.is(object) { &self.given } else { &self.made };
        crossed.borrow_mut().push((taken.clone(), capsule));

        if !memory.is_on(self.device) {
            let (place, device) = (memory.device(), self.device);
            return Err(self.value_error(match place {
                Some(place) => format!(
                    "{name} is on {place}, but another argument is on {device}: move them to one device"
                ),
                None => format!("{name} is on neither the CPU nor an NVIDIA GPU: move it to one of them"),
            }));
        }
        if let Dtype::Unsupported(family, bits) = memory.dtype {
            return Err(self.type_error(format_args!(
                "{name} is {family}{bits}: convert it to float32, float64, complex64 or complex128"
            )));
        }
        let rank = core.rank(memory.shape.len());
        if memory.shape.len() < rank {
            let (shape, kind) = (Tuple(&memory.shape), if rank == 1 { "a vector" } else { "a matrix" });
            return Err(self.value_error(format_args!(
                "{name} has shape {shape}, but must be {kind} or a batch of them"
            )));
        }
        Ok(Array { name, memory, rank, object: taken, adapter, writable: false, ragged: None })
    }

    /// Takes in an array that an adapter has just made.
    pub(super) fn adopt(
        &self,
        name: &'static str,
        (object, capsule): Crossed<'py>,
        memory: Memory,
        adapter: Bound<'py, PyAny>,
        rank: usize,
        dtype: Dtype,
    ) -> PyResult<Array<'_>> {
        self.made.borrow_mut().push((object.clone(), capsule));
        if memory.dtype != dtype || !memory.is_on(self.device) {
            let (dtype, device) = (dtype.name(), self.device);
            return Err(
                self.type_error(format_args!("the framework cannot make {name} as {dtype} on {device}"))
            );
        }
        Ok(Array { name, memory, rank, object, adapter, writable: true, ragged: None })
    }

    /// Converts the arrays to one type, by the rule of `numpy.linalg`: integers count as double precision.
    pub(crate) fn promote<'c>(&'c self, arrays: &mut [&mut Array<'c>]) -> PyResult<Precision> {
        let dtypes = || arrays.iter().map(|array| array.dtype());
        if let Dtype::Scalar(first) = arrays[0].dtype()
            && dtypes().all(|dtype| dtype == first.into())
        {
            return Ok(first);
        }
        let single = dtypes().all(|dtype| matches!(dtype, Dtype::Scalar(Precision::F32 | Precision::C32)))
            || !self.adapter.call_method0("has_double")?.is_truthy()?;
        let precision = match (dtypes().any(Dtype::is_complex), single) {
            (false, true) => Precision::F32,
            (false, false) => Precision::F64,
            (true, true) => Precision::C32,
            (true, false) => Precision::C64,
        };
        arrays.iter_mut().try_for_each(|array| self.convert(array, precision))?;
        Ok(precision)
    }

    /// Gives an input this type. Real numbers may be rounded, but nothing else is lost.
    pub(crate) fn convert<'c>(&'c self, array: &mut Array<'c>, dtype: impl Into<Dtype>) -> PyResult<()> {
        let (from, to) = (array.dtype(), dtype.into());
        if from == to {
            return Ok(());
        }
        if !matches!(to, Dtype::Scalar(precision) if precision.is_complex() || !from.is_complex()) {
            return Err(self.type_error(format_args!(
                "{} is {}, but must be {}",
                array.name,
                from.name(),
                to.name()
            )));
        }
        // A repeated member is converted once.
        let (batch, distinct) = (array.batch().to_vec(), array.distinct_batch());
        *array = self.copy(array, to, &distinct)?;
        for (axis, len) in batch.into_iter().enumerate().filter(|&(axis, len)| len != distinct[axis]) {
            (array.memory.shape[axis], array.memory.strides[axis]) = (len, 0);
        }
        array.writable = false;
        Ok(())
    }

    /// A copy in C's order, which the framework makes, with another type and the members of `batch`.
    pub(crate) fn copy(&self, array: &Array<'_>, dtype: Dtype, batch: &[usize]) -> PyResult<Array<'_>> {
        self.rearranged(array, dtype, &[batch, array.core()].concat(), None)
    }

    /// A [`copy`](Self::copy) that is broadcast to `shape`, and then has its axes put in another order. Where the shape
    /// has 1 and the array has more, it takes the first.
    pub(crate) fn rearranged(
        &self,
        array: &Array<'_>,
        dtype: Dtype,
        shape: &[usize],
        axes: Option<&[usize]>,
    ) -> PyResult<Array<'_>> {
        if array.is_ragged() {
            return self.ragged_copy(array, dtype, shape);
        }
        let py = self.py();
        let adapter = array.adapter.clone().unbind().into_bound(py);
        let source = if array.writable { self.result(array)? } else { array.object.clone().unbind() };
        let arguments = (source, dtype.name(), PyTuple::new(py, shape)?, axes);
        let object = adapter.call_method1(intern!(py, "rearranged"), arguments)?;
        let capsule = adapter.call_method1(intern!(py, "export"), (&object,))?;
        let memory = Memory::of(&capsule)?;
        self.adopt(array.name, (object, capsule), memory, adapter, array.rank, dtype)
    }
}

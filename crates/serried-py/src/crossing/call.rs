//! One call from Python: its framework, device and stream, its results, and its work.

use std::cell::{Cell, RefCell};
use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyInt, PyTuple};
use serried::{Context, Device, Error};

use super::contexts::context;
use super::dlpack::Memory;
use super::ragged::flattened;
use super::{Array, Dtype, Members, Tuple, flat_stride};
use crate::error::{LinAlgError, detached};

/// An array, and its DLPack capsule or its address.
pub(super) type Crossed<'py> = (Bound<'py, PyAny>, Bound<'py, PyAny>);

/// One call from Python. It keeps alive every array that has crossed, and once it is dropped, has their framework see
/// to it that they outlive the queued work.
pub(crate) struct Call<'py> {
    pub(crate) routine: &'py str,
    /// The argument that decides the framework and the device, and its adapter.
    pub(super) leader: Bound<'py, PyAny>,
    pub(super) adapter: Bound<'py, PyAny>,
    pub(super) device: Device,
    stream: usize,
    ctx: Context,
    /// The caller's arrays.
    pub(super) given: RefCell<Vec<Crossed<'py>>>,
    /// Results and temporary arrays, which belong to the stream.
    pub(super) made: RefCell<Vec<Crossed<'py>>>,
    /// The caller's arrays that are written.
    pub(super) outputs: RefCell<Vec<Memory>>,
    /// Whether there is queued work that has not been waited for.
    pending: Cell<bool>,
}

impl<'py> Call<'py> {
    /// A call on the device and the current stream of these arguments, any of which may be `None`.
    pub(crate) fn new(routine: &'py str, arguments: &[&Bound<'py, PyAny>]) -> PyResult<Self> {
        static LOCATE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let py = arguments[0].py();
        let locate = LOCATE.import(py, "serried._adapters", "locate")?;
        let arguments = arguments.iter().map(|argument| flattened(argument)).collect::<PyResult<Vec<_>>>()?;
        let (adapter, leader, ordinal, stream): (_, _, Option<usize>, usize) =
            locate.call1((routine, PyTuple::new(py, arguments)?))?.extract()?;
        let device = ordinal.map_or(Device::Cpu, Device::Cuda);
        let (ctx, pending) = (context(py, device, stream)?, Cell::new(false));
        let (given, made, outputs) = Default::default();
        Ok(Self { routine, leader, adapter, device, stream, ctx, given, made, outputs, pending })
    }

    pub(crate) fn py(&self) -> Python<'py> {
        self.leader.py()
    }

    pub(crate) fn context(&self) -> &Context {
        &self.ctx
    }

    pub(crate) fn value_error(&self, problem: impl Display) -> PyErr {
        PyValueError::new_err(format!("{}: {problem}", self.routine))
    }

    pub(crate) fn type_error(&self, problem: impl Display) -> PyErr {
        PyTypeError::new_err(format!("{}: {problem}", self.routine))
    }

    /// The batch that those of the arrays broadcast to.
    pub(crate) fn broadcast(&self, arrays: &[&Array<'_>]) -> PyResult<Vec<usize>> {
        self.broadcast_named(arrays.iter().map(|array| (array.name, array.batch())))
    }

    /// The same for batches, each after the name of what has it.
    pub(crate) fn broadcast_named<'a>(
        &self,
        batches: impl Iterator<Item = (&'static str, &'a [usize])> + Clone,
    ) -> PyResult<Vec<usize>> {
        let mut batch = vec![1; batches.clone().map(|(_, own)| own.len()).max().unwrap_or(0)];
        for (_, own) in batches.clone() {
            for (common, &len) in batch.iter_mut().rev().zip(own.iter().rev()) {
                if *common == 1 {
                    *common = len;
                } else if len != 1 && len != *common {
                    let each = batches.map(|(name, own)| format!("{} of {name}", Tuple(own)));
                    let each = each.collect::<Vec<_>>().join(" and ");
                    return Err(self.value_error(format_args!("the batches {each} do not broadcast")));
                }
            }
        }
        Ok(batch)
    }

    /// A new array of the caller's framework, in C's order and uninitialised.
    pub(crate) fn empty(
        &self,
        batch: &[usize],
        core: &[usize],
        dtype: impl Into<Dtype>,
    ) -> PyResult<Array<'_>> {
        let (py, dtype, shape) = (self.py(), dtype.into(), [batch, core].concat());
        let ordinal = if let Device::Cuda(ordinal) = self.device { Some(ordinal) } else { None };
        let arguments = (PyTuple::new(py, &shape)?, dtype.name(), &self.leader, ordinal);
        let made: Crossed<'py> = self.adapter.call_method1(intern!(py, "allocate"), arguments)?.extract()?;
        let memory = match made.1.cast::<PyInt>() {
            Ok(address) => Memory::contiguous(address.extract()?, dtype, shape, ordinal),
            Err(_) => Memory::of(&made.1)?,
        };
        self.adopt("the result", made, memory, self.adapter.clone(), core.len(), dtype)
    }

    /// Temporary arrays of one batch, given the widest type first. They share an allocation, since each costs the host
    /// half as much as a launch, and so they can be viewed, but neither copied nor returned.
    pub(crate) fn temporaries<const N: usize>(
        &self,
        batch: &[usize],
        parts: [(&[usize], Dtype); N],
    ) -> PyResult<[Array<'_>; N]> {
        let bytes = |(core, dtype): (&[usize], Dtype)| {
            batch.iter().chain(core).fold(dtype.bytes(), |bytes, &len| bytes.saturating_mul(len))
        };
        let (widest, total) = (parts[0].1, parts.into_iter().map(bytes).fold(0, usize::saturating_add));
        let whole = self.empty(&[], &[total.div_ceil(widest.bytes())], widest)?;
        let mut next = whole.memory.address;
        Ok(parts.map(|part @ (core, dtype)| {
            let mut array = whole.laid_out(batch, core);
            (array.memory.address, array.memory.dtype) = (next, dtype);
            next += bytes(part);
            array
        }))
    }

    /// A new array whose members have the size and the type of another's.
    pub(crate) fn like(&self, model: &Array<'_>, batch: &[usize]) -> PyResult<Array<'_>> {
        self.sized(batch, &model.extents(), model.dtype())
    }

    /// A new array whose members are vectors, with an entry for each row of another's.
    pub(crate) fn column_like(
        &self,
        model: &Array<'_>,
        batch: &[usize],
        dtype: Dtype,
    ) -> PyResult<Array<'_>> {
        self.sized(batch, &model.extents()[..1], dtype)
    }

    /// An array's members, broadcast to `batch`. An input is copied if no one stride walks through them.
    pub(crate) fn members<'c>(&'c self, array: &Array<'c>, batch: &[usize]) -> PyResult<Members<'c>> {
        let (name, own) = (array.name, array.batch());
        let fits = own.iter().rev().zip(batch.iter().rev()).all(|(&len, &whole)| len == 1 || len == whole);
        if !fits || own.len() > batch.len() {
            let (own, batch) = (Tuple(own), Tuple(batch));
            return Err(
                self.value_error(format_args!("the batch {own} of {name} does not broadcast to {batch}"))
            );
        }
        let count = batch.iter().try_fold(1_usize, |count, &len| count.checked_mul(len));
        let count = count.ok_or_else(|| self.value_error("the batch has too many members"))?;
        if let Some(placed) = self.placed(array, batch)? {
            return Ok(Members::new(array, count, 0).at(placed));
        }
        match flat_stride(array, batch) {
            Some(stride) => Ok(Members::new(array, count, stride)),
            None if array.writable && own == batch => Err(self.value_error(format_args!(
                "{name} cannot be written in place, as its members are not evenly spaced: make it contiguous"
            ))),
            None => self.members(&self.copy(array, array.dtype(), batch)?, batch),
        }
    }

    /// [`members`](Self::members) that are back to back, to be read as a span.
    pub(crate) fn contiguous<'c>(&'c self, array: &Array<'c>, batch: &[usize]) -> PyResult<Members<'c>> {
        match self.members(array, batch)? {
            members if members.is_contiguous() => Ok(members),
            _ => self.members(&self.copy(array, array.dtype(), batch)?, batch),
        }
    }

    /// Does or queues the work, without the GIL.
    pub(crate) fn run<R: Send>(
        &self,
        work: impl FnOnce(&Context) -> serried::Result<R> + Send,
    ) -> PyResult<R> {
        self.pending.set(true);
        let ctx = &self.ctx;
        detached(self.py(), self.routine, || work(ctx))
    }

    /// Waits for a check, which `download` makes.
    pub(crate) fn wait<R: Send>(
        &self,
        download: impl FnOnce(&Context) -> serried::Result<R> + Send,
    ) -> PyResult<R> {
        let routine = self.routine;
        let explained = |error| match error {
            Error::Capturing(_) => Error::Capturing(format!(
                "{routine}: a check waits for the GPU, which a captured graph cannot: pass check=False"
            )),
            other => other,
        };
        self.run(|ctx| download(ctx).map_err(explained))
    }

    /// Waits for `info`, and raises `LinAlgError` if any member failed. `diagnosis` completes "2 members are".
    pub(crate) fn check(&self, info: &Array<'_>, diagnosis: &str) -> PyResult<()> {
        self.check_at(info, diagnosis, "at pivot")
    }

    /// [`check`](Self::check) for codes that are not pivots, each of which follows `place` in the message.
    pub(crate) fn check_at(&self, info: &Array<'_>, diagnosis: &str, place: &str) -> PyResult<()> {
        let members = self.contiguous(info, info.batch())?;
        let codes = self.wait(|ctx| members.span::<i32>(ctx)?.to_vec())?;
        // The download has waited for the stream, unless there was nothing to download.
        self.pending.set(info.memory.is_empty());
        self.raise_for(&codes, info.batch(), diagnosis, place)
    }

    /// Raises `LinAlgError` unless every member's code is 0.
    pub(crate) fn raise_for(
        &self,
        codes: &[i32],
        batch: &[usize],
        diagnosis: &str,
        place: &str,
    ) -> PyResult<()> {
        if codes.iter().fold(0, |any, code| any | code) == 0 {
            return Ok(());
        }
        let py = self.py();
        let arguments =
            ((self.routine, diagnosis, place), PyBytes::new(py, bytemuck::cast_slice(codes)), batch);
        Err(PyErr::from_value(py.get_type::<LinAlgError>().call_method1("_of_bytes", arguments)?))
    }

    /// An array that has been written, as its framework may use it.
    pub(crate) fn result(&self, array: &Array<'_>) -> PyResult<Py<PyAny>> {
        let object = array.adapter.call_method1(intern!(self.py(), "finish"), (&array.object,))?;
        match &array.ragged {
            Some(ragged) => ragged.around(object).map(Bound::unbind),
            None => Ok(object.unbind()),
        }
    }
}

impl Drop for Call<'_> {
    fn drop(&mut self) {
        if let (Device::Cuda(ordinal), true) = (self.device, self.pending.get()) {
            let arguments = (ordinal, self.stream, self.given.take(), self.made.take());
            if let Err(error) = self.adapter.call_method1(intern!(self.py(), "protect"), arguments) {
                // Once the work has run there is nothing to protect.
                if self.ctx.synchronize().is_err() {
                    error.write_unraisable(self.py(), None);
                }
            }
        }
    }
}

//! What a file holds.

use num_complex::Complex;
use serried_core::{Error, Precision, Result};

/// The contents of a file, in the form that the file has them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Contents {
    /// A NumPy array, or a Matrix Market `array`.
    Dense(Array),
    /// A Matrix Market `coordinate` file.
    Sparse(Triplets),
}

impl Contents {
    /// The length of each dimension. A Matrix Market file has two.
    pub fn shape(&self) -> &[usize] {
        match self {
            Self::Dense(array) => &array.shape,
            Self::Sparse(triplets) => &triplets.shape,
        }
    }

    /// The stored values.
    pub fn values(&self) -> &Values {
        match self {
            Self::Dense(array) => &array.values,
            Self::Sparse(triplets) => &triplets.values,
        }
    }

    /// Every element, with zeros for those that are not stored.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`] if that takes more memory than the machine has free.
    pub fn into_dense(self) -> Result<Array> {
        match self {
            Self::Dense(array) => Ok(array),
            Self::Sparse(Triplets { shape, positions, values }) => {
                let values = match values {
                    Values::F32(values) => Values::F32(scatter(shape, &positions, values)?),
                    Values::F64(values) => Values::F64(scatter(shape, &positions, values)?),
                    Values::C32(values) => Values::C32(scatter(shape, &positions, values)?),
                    Values::C64(values) => Values::C64(scatter(shape, &positions, values)?),
                };
                Ok(Array { shape: shape.to_vec(), values })
            }
        }
    }
}

/// Numbers whose precision is known only at run time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Values {
    /// Real, single precision.
    F32(Vec<f32>),
    /// Real, double precision.
    F64(Vec<f64>),
    /// Complex, single precision.
    C32(Vec<Complex<f32>>),
    /// Complex, double precision.
    C64(Vec<Complex<f64>>),
}

impl Values {
    /// The type of the numbers.
    pub fn precision(&self) -> Precision {
        match self {
            Self::F32(_) => Precision::F32,
            Self::F64(_) => Precision::F64,
            Self::C32(_) => Precision::C32,
            Self::C64(_) => Precision::C64,
        }
    }

    fn len(&self) -> usize {
        match self {
            Self::F32(values) => values.len(),
            Self::F64(values) => values.len(),
            Self::C32(values) => values.len(),
            Self::C64(values) => values.len(),
        }
    }
}

/// A dense array of any number of dimensions, in row-major order: the last index runs fastest.
#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    pub(super) shape: Vec<usize>,
    pub(super) values: Values,
}

impl Array {
    /// An array of the given shape.
    ///
    /// # Errors
    /// [`Error::Shape`] if there is not one value for each element.
    pub fn new(shape: &[usize], values: Values) -> Result<Self> {
        if element_count(shape) != Some(values.len()) {
            return Err(Error::Shape(format!(
                "Array: {} values do not fill the shape {shape:?}",
                values.len()
            )));
        }
        Ok(Self { shape: shape.to_vec(), values })
    }

    /// The length of each dimension.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The elements.
    pub fn values(&self) -> &Values {
        &self.values
    }

    /// The elements, without a copy.
    pub fn into_values(self) -> Values {
        self.values
    }
}

/// A sparse matrix as a list of entries. Both triangles are listed, and no position is listed twice.
/// A zero that the file stores is an entry.
#[derive(Clone, Debug, PartialEq)]
pub struct Triplets {
    pub(super) shape: [usize; 2],
    pub(super) positions: Vec<[i32; 2]>,
    pub(super) values: Values,
}

impl Triplets {
    /// The number of rows and of columns.
    pub fn shape(&self) -> [usize; 2] {
        self.shape
    }

    /// The 0-based row and column of each entry, in no particular order.
    pub fn positions(&self) -> &[[i32; 2]] {
        &self.positions
    }

    /// The value of each entry.
    pub fn values(&self) -> &Values {
        &self.values
    }
}

/// The product of the lengths, unless it overflows.
pub(super) fn element_count(shape: &[usize]) -> Option<usize> {
    shape.iter().try_fold(1_usize, |count, &length| count.checked_mul(length))
}

fn scatter<T: Copy + Default>(shape: [usize; 2], positions: &[[i32; 2]], values: Vec<T>) -> Result<Vec<T>> {
    let mut dense = zeros(&shape)?;
    for (&[row, col], value) in positions.iter().zip(values) {
        dense[row as usize * shape[1] + col as usize] = value;
    }
    Ok(dense)
}

pub(super) fn zeros<T: Copy + Default>(shape: &[usize]) -> Result<Vec<T>> {
    let mut values = with_room_for(shape)?;
    values.resize(shape.iter().product(), T::default());
    Ok(values)
}

/// An empty vector that can take an array of this shape without growing.
pub(super) fn with_room_for<T>(shape: &[usize]) -> Result<Vec<T>> {
    let bytes = shape.iter().map(|&length| length as f64).product::<f64>() * size_of::<T>() as f64;
    let mut values = Vec::new();
    if is_available(bytes)
        && element_count(shape).is_some_and(|count| values.try_reserve_exact(count).is_ok())
    {
        return Ok(values);
    }
    let shape = shape.iter().map(usize::to_string).collect::<Vec<_>>().join(" x ");
    let gigabytes = bytes / 1e9;
    Err(Error::OutOfMemory(format!(
        "a dense {shape} array takes {gigabytes:.1} GB, which does not fit in memory"
    )))
}

/// Whether the host has this many bytes to spare, with its swap, as far as can be told. Linux grants more than it has
/// and kills the process later, so a granted request proves little.
pub fn is_available(bytes: f64) -> bool {
    let report = std::fs::read_to_string("/proc/meminfo").unwrap_or_default();
    let kibibytes = |key| report.split_once(key)?.1.split_whitespace().next()?.parse::<f64>().ok();
    let free = kibibytes("MemAvailable:").zip(kibibytes("SwapFree:"));
    free.is_none_or(|(memory, swap)| bytes <= 1024.0 * (memory + swap))
}

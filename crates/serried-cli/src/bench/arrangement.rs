//! The flags that say where a dense routine's operands lie in memory.

use serried::{Order, Precision, Shape, Strides};

use super::storage::Geometry;
use crate::{Error, Result};

/// How Serried is told where the members are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Single,
    Strided,
    Pointers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Options of the layout")]
pub(super) struct Arrangement {
    /// The distance between the columns of a, or between its rows with --row-major [default: no padding]
    #[arg(long, value_name = "N")]
    lda: Option<usize>,
    /// The same for b
    #[arg(long, value_name = "N")]
    ldb: Option<usize>,
    /// The same for c
    #[arg(long, value_name = "N")]
    ldc: Option<usize>,
    /// The distance between the entries of x, which may be negative [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    incx: Option<i32>,
    /// The same for y
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    incy: Option<i32>,
    /// The distance between the members of a, or 0 for one that a BLAS routine only reads [default: no padding]
    #[arg(long = "strideA", value_name = "N")]
    stride: Option<usize>,
    /// Give Serried row-major data. A peer takes only column-major data, and keeps it
    #[arg(long)]
    pub(super) row_major: bool,
}

/// The peers take their sizes as 32-bit integers.
pub(super) fn within_limit(flag: &str, size: usize) -> Result<usize> {
    match i32::try_from(size) {
        Ok(_) => Ok(size),
        Err(_) => Err(Error::Input(format!("{flag} is {size}, but the limit is {}", i32::MAX))),
    }
}

impl Arrangement {
    /// The nearest that a peer can take.
    pub(super) fn column_major(self) -> Self {
        if self.row_major { Self { incx: self.incx, incy: self.incy, ..Self::default() } } else { self }
    }

    /// Where the matrix called `name` lies. Only if it `may_repeat` can its members all be one.
    pub(super) fn matrix(
        &self,
        name: &str,
        precision: Option<Precision>,
        shape: Shape,
        may_repeat: bool,
    ) -> Result<Geometry> {
        let (order, least, lines, along) = match self.row_major {
            false => (Order::ColumnMajor, shape.rows, shape.cols, "rows"),
            true => (Order::RowMajor, shape.cols, shape.rows, "columns"),
        };
        let (ld, stride) = match name {
            "a" => (self.lda, self.stride),
            "b" => (self.ldb, None),
            _ => (self.ldc, None),
        };
        let ld = within_limit(&format!("--ld{name}"), ld.unwrap_or(least))?;
        if ld < least {
            return Err(Error::Input(format!("--ld{name} is {ld}, but {name} has {least} {along}")));
        }
        let size = ld.saturating_mul(lines);
        let stride = stride.unwrap_or(size);
        if stride < size && !(stride == 0 && may_repeat) {
            return Err(Error::Input(format!("--strideA is {stride}, but a member takes {ld} * {lines}")));
        }
        Ok(Geometry { precision, shape, strides: order.strides(ld), stride })
    }

    /// Where the vector called `name` lies. Only if it `may_repeat` can its entries all be one.
    pub(super) fn vector(
        &self,
        name: &str,
        precision: Option<Precision>,
        shape: Shape,
        may_repeat: bool,
    ) -> Result<Geometry> {
        let increment = if name == "x" { self.incx } else { self.incy }.unwrap_or(1) as isize;
        if increment == 0 && !may_repeat {
            return Err(Error::Input(format!("--inc{name} is 0, but {name} is written")));
        }
        let stride = shape.rows.saturating_mul(increment.unsigned_abs()).max(shape.rows.min(1));
        let strides = Strides { row: increment, ..Order::ColumnMajor.strides(stride) };
        Ok(Geometry { precision, shape, strides, stride })
    }
}

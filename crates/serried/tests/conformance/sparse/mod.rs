//! Block-sparse matrices and the iterations over them. A trial's name ends in its type and block size.

mod breakdowns;
mod capture;
mod cg;
mod collection;
mod factor;
pub(crate) mod harness;
mod misuse;
mod preconditioners;
mod products;
mod solves;
mod structure;

use crate::harness::Suite;

pub(crate) fn register(suite: &mut Suite<'_>) {
    collection::register(suite);
    structure::register(suite);
    factor::register(suite);
    breakdowns::register(suite);
    solves::register(suite);
    products::register(suite);
    preconditioners::register(suite);
    cg::register(suite);
    capture::register(suite);
    misuse::register(suite);
}

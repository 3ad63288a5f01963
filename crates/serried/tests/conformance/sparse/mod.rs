//! Block-sparse matrices and the iterations over them. A trial's name ends in its type and block size.

mod batch_misuse;
mod batches;
mod breakdowns;
mod busy;
mod capture;
mod collection;
mod columns;
mod factor;
mod factor_lu;
pub(crate) mod harness;
mod misuse;
mod observed;
mod preconditioners;
mod products;
mod solves;
mod structure;
mod tiny_pivots;
mod variants;

use crate::harness::Suite;

pub(crate) fn register(suite: &mut Suite<'_>) {
    collection::register(suite);
    structure::register(suite);
    factor::register(suite);
    factor_lu::register(suite);
    breakdowns::register(suite);
    tiny_pivots::register(suite);
    solves::register(suite);
    products::register(suite);
    preconditioners::register(suite);
    columns::register(suite);
    batches::register(suite);
    variants::register(suite);
    capture::register(suite);
    busy::register(suite);
    misuse::register(suite);
    batch_misuse::register(suite);
    observed::register(suite);
}

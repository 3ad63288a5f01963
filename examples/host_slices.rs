//! LAPACK's routines on the CPU, in the program's own row-major arrays, with nothing copied.

use serried::{Context, Device, Layout, Order, Result, Shape, SpanMut, Uplo, lapack};

fn main() -> Result<()> {
    let ctx = Context::new(Device::Cpu)?;
    let mut matrices = [[[4.0_f32, 2.0], [2.0, 10.0]], [[1.0, 2.0], [2.0, 1.0]]];
    let mut info = [0; 2];

    let layout = Layout::contiguous(Shape::square(2).batch(2), Order::RowMajor);
    let a = ctx.view_mut(matrices.as_flattened_mut().as_flattened_mut(), layout)?;
    lapack::potrf(Uplo::Upper, a, SpanMut::from_host(&ctx, &mut info)?)?;

    // The lower triangle is as it was, and the second member, which is indefinite, failed at its second pivot.
    assert_eq!(matrices[0], [[2.0, 1.0], [2.0, 3.0]]);
    assert_eq!(info, [0, 2]);
    println!("U = {:?}, info = {info:?}", matrices[0]);
    Ok(())
}

#[test]
fn runs() -> Result<()> {
    main()
}

"""Several right-hand sides, and batches of sparse matrices on one pattern."""

import itertools

import numpy as np
import pytest
from kinds import Kind, assert_close, uniform
from sparse_matrices import KERSHAW, QUIET, flow, grid, sp, spla

import serried
from serried.sparse import (
    Breakdown,
    ConvergenceError,
    Matrix,
    bicgstab,
    block_jacobi,
    cg,
    gmres,
    ic0,
    ilu0,
    spsolve_triangular,
)

pytestmark = QUIET
METHODS = [(cg, ic0, grid), (bicgstab, ilu0, flow), (gmres, ilu0, flow), (gmres, block_jacobi, grid)]


def family(kind, make, batch, dtype="float64"):
    """Return a batch with the framework's values, and the same as dense matrices."""
    members = [make(dtype, seed) for seed in range(int(np.prod(batch)))]
    values = kind.array(np.reshape([a.data for a in members], (*batch, -1)))
    return Matrix(members[0], values), np.reshape([a.toarray() for a in members], (*batch, 60, 60))


@pytest.mark.parametrize(
    ("batch", "shape"),
    [((), (60,)), ((), (60, 3)), ((), (2, 3, 60, 1)), ((2, 3), (60,)), ((2, 3), (3, 60, 2)), ((1,), (4, 60, 2))],
)
def test_products_solves_and_iterations_have_numpys_shapes_and_values(kind, batch, shape):
    (a, dense), b = family(kind, flow, batch, "complex128"), uniform(shape, "complex128")
    assert (a.shape, a.dtype, a.block_size, a.fill) == (dense.shape, dense.dtype, 3, 1)
    given, exact = kind.array(b), np.linalg.solve(dense, b)
    assert_close(kind.host(a @ given), dense @ b)
    assert_close(kind.host(spsolve_triangular(a, given)), np.linalg.solve(np.tril(dense), b))
    blocks = dense * np.kron(np.eye(20), np.ones((3, 3)))
    assert_close(kind.host(block_jacobi(a, assume_a="gen") @ given), np.linalg.solve(blocks, b))
    x, report = bicgstab(a, given, M=ilu0(a), rtol=1e-14)
    assert_close(kind.host(x), exact)
    assert np.shape(report.residual) == exact.sum(axis=-min(len(shape), 2)).shape
    assert not np.any(gmres(a, given, kind.array(exact))[1].iterations)
    np.testing.assert_array_equal(kind.host(given), b)


@pytest.mark.parametrize(("method", "precondition", "make"), METHODS)
def test_each_system_is_solved_and_reported_as_if_it_were_alone(method, precondition, make):
    members = [make(seed=seed) + shift * sp.eye_array(60) for seed, shift in enumerate([0, 1000, 3])]
    b = uniform((3, 60, 2))
    b[2, :, 0] = 0
    m = precondition(members)
    x, report = method(members, b, M=m, rtol=1e-10)
    assert report.converged.all()
    assert report.iterations[2, 0] == 0 < report.iterations[1, 1] < report.iterations[0, 1]
    for member, column in np.ndindex(3, 2):
        own, ours = precondition(members[member]), report[member][column]
        alone, expected = method(members[member], b[member, :, column], M=own, rtol=1e-10)
        assert_close(x[member, :, column], alone)
        assert_close((m @ b)[member, :, column], own @ b[member, :, column])
        assert (ours.outcome, ours.iterations) == (expected.outcome, expected.iterations)
        np.testing.assert_allclose(ours.history, expected.history, rtol=0, atol=1e-13)


def test_one_preconditioner_serves_a_batch_and_the_reverse():
    (a, dense), b = family(Kind("numpy"), flow, (3,)), uniform((60,))
    assert_close(gmres(a, b, M=ilu0(flow()), rtol=1e-14)[0], np.linalg.solve(dense, b))
    x, report = gmres(flow(), b, M=ilu0(a), rtol=1e-14)
    assert_close(x, np.linalg.solve(dense[[0, 0, 0]], b))
    assert report.iterations[0] < min(report.iterations[1:])


@pytest.mark.parametrize("form", ["coo", "csr", "csc", "bsr"])
def test_values_follow_the_data_of_each_format_and_can_be_replaced(form):
    members = [a.tobsr((3, 2)) if form == "bsr" else a.asformat(form) for a in (flow(seed=1), flow(seed=2))]
    dense, values, x = np.array([a.toarray() for a in members]), np.array([a.data for a in members]), uniform((60,))
    a = Matrix(members[0], values, block_size=7)
    assert_close(a @ x, dense @ x)
    m = ilu0(a)
    a.set_values(values[::-1])
    assert_close(a @ x, dense[::-1] @ x)
    m.refactor(a)
    assert_close(m @ x, ilu0(members[::-1], block_size=7) @ x)
    m.refactor(members)
    assert_close(m @ x, ilu0(members, block_size=7) @ x)


@pytest.mark.parametrize("name", ["torch-cpu", "torch-cuda"])
def test_batched_tensors_and_lists_of_tensors_are_batches(name):
    kind, b = Kind(name), uniform((60,))
    dense = family(kind, flow, (2, 3))[1]
    tensor = kind.array(dense)
    nested = [each.to_sparse_csr() for each in tensor]
    for a in (tensor.to_sparse_csr(), tensor.to_sparse_csc(), tensor.to_sparse_bsr((3, 3)), nested):
        assert_close(kind.host(gmres(a, b.tolist(), M=ilu0(a), rtol=1e-14)[0]), np.linalg.solve(dense, b))
    with pytest.raises(ValueError, match="the members of A have different indices"):
        ilu0(kind.array([np.eye(2), np.eye(2)[::-1]]).to_sparse_csr())
    with pytest.raises(ValueError, match="a batch must be"):
        ilu0(tensor.to_sparse())


def test_vectors_of_any_strides_and_empty_batches_work():
    a, dense = family(Kind("numpy"), flow, (2,))
    m, wide = ilu0(a), uniform((2, 120, 4))
    for b in (wide[::-1, ::-2, 1::2], np.asfortranarray(wide[:, :60]), np.broadcast_to(wide[0, :60, :1], (2, 60, 3))):
        assert_close(a @ b, dense @ b)
        assert_close(m @ b, m @ b.copy())
        assert_close(bicgstab(a, b, b, M=m, rtol=1e-14)[0], np.linalg.solve(dense, b))
    for a, b in [(Matrix(flow(), np.ones((0, flow().nnz))), np.ones((60, 2))), (Matrix(flow()), np.ones((60, 0)))]:
        x, report = gmres(a, b, M=ilu0(a))
        assert x.shape == (a @ b).shape == spsolve_triangular(a, b).shape == (*a.shape[:-2], *b.shape)
        assert report.converged.size == 0


def test_each_triangle_is_solved_with_each_operation():
    a, b = flow("complex128"), uniform((60, 2), "complex128")
    kept = Matrix(a / 5)
    for lower, trans, unit in itertools.product([True, False], "NTC", [False, True]):
        triangle = (np.tril if lower else np.triu)(a.toarray() / 5)
        if unit:
            np.fill_diagonal(triangle, 1)
        expected = np.linalg.solve({"N": triangle, "T": triangle.T, "C": triangle.conj().T}[trans], b)
        assert_close(spsolve_triangular(kept, b, lower, trans=trans, unit_diagonal=unit), expected)
    assert_close(spsolve_triangular(sp.tril(a), b), spla.spsolve_triangular(sp.tril(a, format="csr"), b))


def test_a_matrix_serves_scipys_solvers():
    a, b = Matrix(flow()), uniform((60,))
    assert_close(spla.gmres(a, b, M=ilu0(a), rtol=1e-14)[0], np.linalg.solve(flow().toarray(), b))


def test_failed_factorizations_name_their_members_and_leave_the_others_usable():
    a = Matrix(I3, [[[1, 2, 4], [1, 0, 4]], [[np.nan, 2, 4], [2, 2, 2]]])
    for precondition in (ic0, ilu0, block_jacobi):
        message = r"2 of 4 members broke down: member \(0, 1\) at row 1 \(.*\), member \(1, 0\) at row 0"
        with pytest.raises(serried.LinAlgError, match=message) as caught:
            precondition(a)
        assert (caught.value.members, caught.value.info.tolist()) == ([(0, 1), (1, 0)], [[0, 2], [1, 0]])
        y = precondition(a, check=False) @ [4, 4, 4]
        assert_close(y[[0, 1], [0, 1]], [[4.0, 2, 1], [2, 2, 2]])
        assert np.isnan(y[[0, 1], [1, 0]]).any(axis=1).all()
    assert ilu0(a, check=False).breakdowns == {(0, 1): Breakdown(1, 1, "zero"), (1, 0): Breakdown(0, 0, "NaN")}
    with pytest.raises(serried.LinAlgError, match=r"1 of 4 members is singular: member \(0, 1\) at pivot 2"):
        spsolve_triangular(a, [1, 1, 1])
    assert np.isinf(spsolve_triangular(a, [1, 1, 1], check=False)[0, 1, 1])


@pytest.mark.parametrize("check", [True, False])
def test_every_member_is_named_if_the_automatic_shift_cures_none(check):
    a, m = Matrix(I3, [[1, 2, -4], [np.nan, 2, 4]]), ic0(Matrix(I3, np.ones((2, 3))))
    message = r"2 of 2 members broke down: member 0 at row 2 \(negative\), member 1 at row 0 \(NaN\): no shift cures"
    for factor in (ic0, m.refactor):
        with pytest.raises(serried.LinAlgError, match=message) as caught:
            factor(a, check=check)
        assert (caught.value.members, caught.value.info.tolist()) == ([(0,), (1,)], [3, 1])
    with pytest.raises(serried.LinAlgError, match=r"ic0: the pivot of row 0 .* is negative: no shift cures") as caught:
        ic0(-I3, check=check)
    assert (caught.value.members, caught.value.info) == ([()], 1)


def test_each_member_gets_its_own_shift():
    assert ic0([KERSHAW + sp.eye_array(4), KERSHAW], block_size=1).shift.tolist() == [0, 0.256]


@pytest.mark.parametrize("method", [cg, bicgstab, gmres])
def test_failed_systems_are_named_and_the_others_solved(method):
    members, b = [grid(seed=seed) for seed in range(3)], uniform((3, 60, 2))
    exact = np.linalg.solve([a.toarray() for a in members], b)
    b[1, 7, 1] = np.nan
    with pytest.raises(ConvergenceError, match=r"1 of 6 systems: column 1 of member 1 \(not_finite\)") as caught:
        method(members, b, rtol=1e-14)
    error = caught.value
    assert (error.members, np.argwhere(~error.report.converged).tolist()) == ([(1,)], [[1, 1]])
    assert_close(error.x.mT[error.report.converged], exact.mT[error.report.converged])
    with pytest.raises(ConvergenceError, match=r"3 of 3 systems: member 0 \(iteration_limit\), member 1"):
        method(members, b[0, :, 0], maxiter=1)


def test_an_absolute_tolerance_holds_for_each_system(kind):
    a, b = Matrix(grid(), kind.array(grid().data)), uniform((60, 3)) * [1e6, 1e2, 1e-3]
    x, report = cg(a, kind.array(b), rtol=0, atol=1.0)
    residuals = np.linalg.norm(b - grid() @ kind.host(x), axis=0)
    assert all(0.01 < residual <= 1 for residual in residuals[:2])
    assert report.iterations[0] > report.iterations[1] > report.iterations[2] == 0
    assert cg(a, kind.array(b), rtol=0, atol=1.0, maxiter=1, check=False)[1].converged.tolist() == [False, False, True]


I3 = sp.eye_array(3, format="csr")


@pytest.mark.parametrize(
    ("error", "message", "call"),
    [
        (ValueError, r"A\[1\] has other indices than A\[0\]", lambda: ilu0([I3, I3[::-1]])),
        (TypeError, r"A\[1\] is a ndarray", lambda: ilu0([I3, np.eye(3)])),
        (TypeError, "A is a list", lambda: ilu0([])),
        (ValueError, r"values has shape \(3, 2\), but must end in \(3,\)", lambda: Matrix(I3, np.ones((3, 2)))),
        (ValueError, "with values, A must be one matrix", lambda: Matrix(I3.todia(), np.ones(3))),
        (ValueError, r"shape \(3,\), but must have \(2, 3\)", lambda: Matrix([I3, I3]).set_values([1, 2, 3])),
        (TypeError, "is complex128, but .* Matrix is float64", lambda: Matrix(I3).set_values([1j, 2, 3])),
        (ValueError, "block_size is 3, but A is a Matrix with blocks of 1", lambda: ilu0(Matrix(I3), block_size=3)),
        (ValueError, r"batch \(\), but the preconditioner has \(2,\)", lambda: ilu0([I3, I3]).refactor(I3)),
        (ValueError, r"b has shape \(2, 3\), .* pass b\[..., None\]", lambda: cg([I3, I3], np.ones((2, 3)))),
        (ValueError, r"\(2,\) of A and \(4,\) of b do not broadcast", lambda: cg([I3, I3], np.ones((4, 3, 1)))),
        (ValueError, r"\(2,\) of A would have to be repeated", lambda: Matrix([I3, I3]) @ np.ones((4, 2, 3, 1))),
        (ValueError, r"x0 has shape \(3,\), but b has \(3, 2\)", lambda: cg(I3, np.ones((3, 2)), np.ones(3))),
        (TypeError, "A is float32, but .* is float64", lambda: cg(Matrix(I3.astype("f")), [1, 2, 3], M=ic0(I3))),
        (TypeError, "b is a Ragged", lambda: cg(I3, serried.Ragged([np.ones(3), np.ones(2)]))),
        (TypeError, "single system", lambda: cg(I3, [1, 2, 3])[1][0]),
    ],
)
def test_misuse_is_named(error, message, call):
    with pytest.raises(error, match=message):
        call()

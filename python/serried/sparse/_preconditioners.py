"""Preconditioners."""

import dataclasses
from typing import Any, Literal

import numpy as np

from .._errors import LinAlgError, member_name, name_some
from .._linalg import Array
from .._native import SparseFactors
from ._matrix import Assembler, BlockSize, Matrix, Operator, fixed_size

Order = Literal["auto", "natural", "rcm", "color"]

_CURES = {
    "ic0": "pass shift='auto', for which A must be finite and have a positive diagonal",
    "auto": "no shift cures that unless A is finite and has a positive diagonal",
    "ilu0": "pass pivot_tol to replace tiny pivots, or use a solver that exchanges rows, such as serried.solve",
    "block_jacobi": "the diagonal blocks must be positive definite, or with assume_a='gen', invertible",
}


@dataclasses.dataclass(frozen=True)
class Breakdown:
    """The first pivot of a factorization, in its order of elimination, that failed. Rows count from 0."""

    row: int
    block_row: int
    #: "zero", "negative" or "NaN"; from block Jacobi, "not positive" or "zero or NaN".
    pivot: str


class Preconditioner(Operator):
    """An approximate inverse of a sparse matrix, or of each of a batch, which `ic0`, `ilu0` or `block_jacobi` makes.

    It serves as ``M`` in `cg`, `bicgstab` and `gmres`, and in the solvers of ``scipy.sparse.linalg`` and
    ``cupyx.scipy.sparse.linalg``. ``M @ x`` rounds `x` to its type. It has its own copy of what it needs, so the matrix
    may change or go. Threads that share one take turns.
    """

    __module__ = "serried.sparse"

    _native: SparseFactors

    def __init__(self, kind: str, A: Any, block_size: BlockSize, order: str, check: bool, **recipe: Any) -> None:
        super().__init__()
        size = fixed_size(kind, block_size)
        if isinstance(A, Matrix) and size not in (None, A.block_size):
            raise ValueError(f"{kind}: block_size is {size}, but A is a Matrix with blocks of {A.block_size}")
        self._kind, self._assembler = kind, Assembler()
        self._is_hermitian = recipe.get("definite", kind == "ic0")
        self._cure = _CURES["auto" if recipe == {"shift": None} else kind]
        with self._assembler.assembled(kind, A, block_size=size, keep=True) as (blocks, _):
            try:
                self._native = SparseFactors(kind, blocks, order, recipe)
            except LinAlgError as uncured:
                # The automatic shift has cured no member, and left no factors to ask. Each fails without a shift too.
                self._native = SparseFactors(kind, blocks, order, {"shift": 0.0})
                raise self._error(kind, self.breakdowns) from uncured
        self._check_if(check, kind)

    def refactor(self, A: Any, *, check: bool = True) -> None:
        """Factor new values on the same pattern into the same memory, with no new analysis.

        An automatic shift starts from the one that worked last. A member whose factorization breaks down gives NaN
        until one succeeds.

        Raises
        ------
        ValueError
            If `A` has another pattern of blocks, or another batch. The old factors then stand.
        serried.LinAlgError
            As for the function that made it.

        Examples
        --------
        >>> import scipy.sparse
        >>> A = scipy.sparse.diags_array([1.0, 4.0])
        >>> M = serried.sparse.ic0(A)
        >>> M.refactor(4 * A)
        >>> M @ [4.0, 4.0]
        array([1.  , 0.25])
        """
        with self._lock:
            size, outline = self.block_size, self._outline
            with self._assembler.assembled("refactor", A, block_size=size, beside=outline, keep=True) as (blocks, _):
                try:
                    self._native.refactor(blocks)
                except LinAlgError:
                    raise self._error("refactor", self.breakdowns) from None
            self._check_if(check, "refactor")

    def rmatvec(self, x: Array) -> Array:
        """Return the product of its conjugate transpose. Only a Hermitian preconditioner has one, which is itself."""
        if not self._is_hermitian:
            raise NotImplementedError(f"rmatvec: this {self._kind} is not Hermitian: make another of A.conj().T")
        return self.matvec(x)

    @property
    def order(self) -> str:
        """The order of elimination, which is never "auto"."""
        with self._lock:
            return self._native.order

    @property
    def levels(self) -> int:
        """The steps that a GPU must take one after another to apply it, each way."""
        with self._lock:
            return self._native.levels

    @property
    def shift(self) -> Any:
        """The ``s`` for which ``A + s diag(A)`` was factored: a float, or for a batch, a NumPy array of its shape."""
        with self._lock:
            shifts = np.reshape(self._native.shifts, self.shape[:-2])
        return shifts if shifts.ndim else shifts.item()

    @property
    def breakdowns(self) -> dict[tuple[int, ...], Breakdown]:
        """Where the latest factorization failed, by the index of each member that did. It waits for the device."""
        with self._lock:
            failures, batch, size = self._native.breakdowns(), self.shape[:-2], self.block_size
        return {
            tuple(map(int, np.unravel_index(member, batch))): Breakdown(row, row // size, pivot)
            for member, row, pivot in failures
        }

    @property
    def breakdown(self) -> Breakdown | None:
        """The first of the `breakdowns`, if there is any."""
        return next(iter(self.breakdowns.values()), None)

    def __repr__(self) -> str:
        return (
            f"<Preconditioner: {self._kind} of shape {self.shape}, {self.dtype}, "
            f"block_size={self.block_size}, order={self.order!r}, shift={np.max(self.shift, initial=0)}>"
        )

    def _check_if(self, check: bool, routine: str) -> None:
        if check and (failed := self.breakdowns):
            raise self._error(routine, failed)

    def _error(self, routine: str, failed: dict[tuple[int, ...], Breakdown]) -> LinAlgError:
        info = np.zeros(self.shape[:-2], np.int32)
        for member, found in failed.items():
            info[member] = found.row + 1
        if info.ndim:
            named = (f"{member_name(member)} at row {found.row} ({found.pivot})" for member, found in failed.items())
            problem = f"{len(failed)} of {info.size} members broke down: {name_some(named, len(failed))}"
        else:
            problem = f"the pivot of row {found.row} (block row {found.block_row}) is {found.pivot}"
        error = LinAlgError(f"{routine}: {problem}: {self._cure}")
        error.info = info
        return error


def ic0(
    A: Any,
    *,
    block_size: BlockSize = "auto",
    order: Order = "auto",
    shift: float | Literal["auto"] | None = "auto",
    check: bool = True,
) -> Preconditioner:
    """Return the incomplete Cholesky preconditioner, with no fill, of a Hermitian positive definite matrix.

    Parameters
    ----------
    A : sparse matrix, list of them, or Matrix
        Only its lower triangle is read. Every diagonal block must be stored.
    block_size : int or "auto"
        The factor has every block that holds an entry. "auto" takes a BSR matrix's own size, and otherwise the largest
        up to 8 that stores at most a quarter more entries.
    order : {"auto", "natural", "rcm", "color"}
        The order of elimination. "auto" is "color" on a GPU and "natural" on the CPU. Vectors keep their numbering.
    shift : float or "auto"
        ``A + shift diag(A)`` is factored, which cures a breakdown. "auto" takes for each member the first that works of
        0, 0.001, 0.002 and so on. None is 0.
    check : bool
        With False, `Preconditioner.breakdowns` reports a breakdown, and that member gives NaN. It is still an error if
        the automatic shift cures no member at all.

    Raises
    ------
    serried.LinAlgError
        If a pivot is not positive, under the shift that was given or under any automatic one.

    Examples
    --------
    Kershaw's matrix is positive definite, and yet its last pivot is negative.

    >>> import scipy.sparse
    >>> A = scipy.sparse.csr_array([[3.0, -2, 0, 2], [-2, 3, -2, 0], [0, -2, 3, -2], [2, 0, -2, 3]])
    >>> serried.sparse.ic0(A, block_size=1, shift=0, check=False).breakdown
    Breakdown(row=3, block_row=3, pivot='negative')
    >>> serried.sparse.ic0(A, block_size=1).shift
    0.256
    """
    if isinstance(shift, str):
        if shift != "auto":
            raise ValueError(f"ic0: shift is {shift!r}, but must be 'auto' or a number")
        return Preconditioner("ic0", A, block_size, order, check, shift=None)
    return Preconditioner("ic0", A, block_size, order, check, shift=float(shift or 0))


def ilu0(
    A: Any,
    *,
    block_size: BlockSize = "auto",
    order: Order = "auto",
    pivot_tol: float | None = None,
    pivot_value: complex | None = None,
    check: bool = True,
) -> Preconditioner:
    """Return the incomplete LU preconditioner, with no fill, of a square matrix. No rows are exchanged.

    Parameters
    ----------
    A : sparse matrix, list of them, or Matrix
        Its pattern need not be symmetric. Every diagonal block must be stored, if only as zeros.
    block_size, order
        As for `ic0`.
    pivot_tol : float, optional
        A pivot of at most this modulus is replaced. The factors are then those of a matrix with another entry there,
        which an iteration makes up for. With only `pivot_value`, it is 0.
    pivot_value : number, optional
        What replaces it. The default is `pivot_tol`.
    check : bool
        With False, `Preconditioner.breakdowns` reports a breakdown, and that member gives NaN.

    Raises
    ------
    serried.LinAlgError
        If a pivot is zero or NaN.
    ValueError
        If a diagonal block is not stored.

    Examples
    --------
    >>> import scipy.sparse
    >>> A = scipy.sparse.csr_array([[2.0, 1.0], [4.0, 6.0]])
    >>> serried.sparse.ilu0(A) @ [4, 16]
    array([1., 2.])
    >>> singular = scipy.sparse.csr_array([[1.0, 1.0], [1.0, 1.0]])
    >>> serried.sparse.ilu0(singular, block_size=1, check=False).breakdown
    Breakdown(row=1, block_row=1, pivot='zero')
    >>> serried.sparse.ilu0(singular, pivot_tol=1e-8, pivot_value=1) @ [1, 2]
    array([0., 1.])
    """
    tiny = None
    if pivot_tol is not None or pivot_value is not None:
        tolerance = float(pivot_tol or 0)
        value = complex(tolerance if pivot_value is None else pivot_value)
        tiny = tolerance, value.real, value.imag
    return Preconditioner("ilu0", A, block_size, order, check, tiny=tiny)


def block_jacobi(
    A: Any, *, block_size: BlockSize = "auto", assume_a: Literal["pos", "gen"] = "pos", check: bool = True
) -> Preconditioner:
    """Return the preconditioner that inverts the diagonal blocks.

    It is weaker than `ic0`, whose other parameters it has, but is cheaper to make and to apply.

    Parameters
    ----------
    assume_a : {"pos", "gen"}
        Whether the blocks are Hermitian positive definite, and only their lower triangles are read, or are general.

    Examples
    --------
    >>> import scipy.sparse
    >>> A = scipy.sparse.csr_array([[4.0, 1.0], [1.0, 16.0]])
    >>> serried.sparse.block_jacobi(A, block_size=1) @ [8.0, 8.0]
    array([2. , 0.5])
    """
    if assume_a not in ("pos", "gen"):
        raise ValueError(f"block_jacobi: assume_a is {assume_a!r}, but must be 'pos' or 'gen'")
    return Preconditioner("block_jacobi", A, block_size, "natural", check, definite=assume_a == "pos")

// A lower triangular solve for many columns.
//
// A team of LANES lanes takes that many columns, ORDER rows at a time. The rows and the diagonal block are
// copied to shared memory, along whichever way they are contiguous; a lane then substitutes for its own
// column in registers, with the block's entries broadcast. With BLOCKED there are more rows than ORDER, the
// team is a warp, and while the copies fly it multiplies the blocks to the left by the rows that it has
// solved.
#include "accumulator.cuh"
#include "blas_args.cuh"

struct Tiles {
    // By columns, so that one load brings several entries of one.
    alignas(16) T a[ORDER][ORDER + 16 / sizeof(T)];
    T b[LANES][ORDER + 1];
    Divisor pivots[ORDER];
};

// Deals the entries of an ORDER x COLS tile to a team, along its rows or its columns.
template <int COLS, bool BY_ROWS, class Visit>
DEVICE void each_entry(int rank, Visit visit) {
    static_assert(ORDER * COLS % LANES == 0);
    constexpr int LINE = BY_ROWS ? COLS : ORDER;
    repeat<ORDER * COLS / LANES>([&](int round) {
        const int along = rank % LINE, line = rank / LINE + round * (LANES / LINE);
        BY_ROWS ? visit(line, along) : visit(along, line);
    });
}

// Some rows of a matrix, after which the last repeats. What is made of the repeats is not used.
struct Clamped {
    Matrix<const T> matrix;
    int last, skipped = 0;

    DEVICE Clamped from(int i, int j) const { return {matrix.from(0, j), last, skipped + i}; }
    DEVICE T operator()(int i, int j) const { return matrix(lesser(skipped + i, last), j); }
};

DEVICE void substitute(Tiles& tiles, T* column, T alpha, bool conjugate) {
    // The conjugate system has the conjugate solution.
    T x[ORDER];
    repeat<ORDER>([&](int i) { x[i] = conj_if(conjugate, scaled(alpha, column[i])); });
    repeat<ORDER>([&](int k) {
        const T known = tiles.pivots[k].divide(x[k]);
        column[k] = conj_if(conjugate, known);
        repeat<ORDER>([&](int i) {
            if (i > k) x[i] = multiply_add(-tiles.a[k][i], known, x[i]);
        });
    });
}

DENSE_KERNEL(RESIDENT_WARPS) void solve_columns(Args<Triangular> args) {
    const Triangular& job = args.job;
    const LaneTeam<LANES> team;
    Tiles& tiles = *pinned(shared_memory<Tiles[THREADS / LANES]>() + thread_index() / LANES);
    const Piece piece = args.pieces.in_column(team_index<LANES>());
    const i64 member = piece.exists() ? piece.member : 0;
    if (!team.any_nearby(piece.exists())) return;
    const T alpha = args.alpha(member);
    const Matrix<T> x = job.b.member<T>(member).from(0, piece.down * LANES);
    const int cols = piece.exists() ? lesser(LANES, job.n - piece.down * LANES) : 0;

    NO_UNROLL
    for (int first = 0; first < job.m; first += ORDER) {
        const int rows = lesser(ORDER, job.m - first), read = cols == 0 || is_zero(alpha) ? 0 : rows;
        const auto a = job.a.at.member<const T>(member).from(first, 0), block = a.from(0, first);
        const Matrix<T> b = x.from(first, 0);
        each_entry<ORDER, A_BY_ROWS>(team.rank, [&](int i, int k) {
            if (i >= k + job.a.is_unit()) copy_async_or_zero(&tiles.a[k][i], &block(i, k), i < read);
        });
        each_entry<LANES, ROW_MAJOR>(team.rank, [&](int i, int j) {
            copy_async_or_zero(&tiles.b[j][i], &b(i, j), i < read && j < cols);
        });

        Accumulator<greater(ORDER, 16), WARP> sums;
        const Clamped left{a, rows - 1}, solved{{x.origin, x.col_stride, x.row_stride}, cols - 1};
        NO_UNROLL
        for (int k = 0; BLOCKED && read > 0 && k < first; k += 16) {
            sums.add_product<16>(left.from(0, k), job.a.conjugate, solved.from(0, k), false);
        }
        wait_for_copies();
        team.sync();
        if (team.rank < ORDER) {
            const int k = team.rank;
            tiles.pivots[k] = Divisor(k < read && !job.a.is_unit() ? job.a.diagonal(tiles.a[k][k]) : T(1));
        }
        if (const LaneCorner lane; BLOCKED) {
            sums.each([&](int i, int j, T sum) {
                T& rest = tiles.b[lane.column + j][lane.row + i];
                rest = scaled(alpha, rest) - sum;
            });
        }
        team.sync();
        substitute(tiles, tiles.b[team.rank], BLOCKED ? T(1) : alpha, job.a.conjugate);
        team.sync();
        each_entry<LANES, ROW_MAJOR>(team.rank, [&](int i, int j) {
            if (i < rows && j < cols) b(i, j) = tiles.b[j][i];
        });
        if (!BLOCKED) break;
        team.sync();
    }
}

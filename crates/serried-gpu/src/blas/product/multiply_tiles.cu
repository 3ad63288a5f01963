// The product of two matrices, in tiles of TILE_ROWS x TILE_COLS.
//
// A crew of WARPS_DOWN x WARPS_ACROSS warps takes a tile: a whole block, or one warp of several. Panels of
// DEPTH terms stream through STAGES buffers in shared memory, so that copies overlap the arithmetic. Where
// STRUCTURED, an operand may be triangular or symmetric: its panels of zeros are skipped, and those that are
// not stored as they stand are built entry by entry. A triangle within one tile may multiply the other
// operand in place.
#include "accumulator.cuh"
#include "blend.cuh"
#include "panel.cuh"

constexpr int CREW = WARPS_DOWN * WARPS_ACROSS * WARP;
constexpr int WARP_ROWS = TILE_ROWS / WARPS_DOWN, WARP_COLS = TILE_COLS / WARPS_ACROSS;
static_assert(CREW == WARP || CREW == THREADS);

using Sums = Accumulator<WARP_ROWS, WARP_COLS>;

struct Stage {
    Panel<TILE_ROWS, DEPTH, BY_ROWS % 2> a;
    Panel<TILE_COLS, DEPTH, BY_ROWS / 2> b;
};

// Where a warp's entries start within the tile.
struct WarpCorner {
    const int warp = unsigned(thread_index()) % CREW / WARP;
    const int row = warp % WARPS_DOWN * WARP_ROWS, column = warp / WARPS_DOWN * WARP_COLS;
};

DEVICE void sync_crew() { CREW == WARP ? sync_warp() : sync_block(); }

// The rows of A, or of Bᵀ, that a tile needs, from column `first` on.
template <class Target>
class Strip {
public:
    DEVICE Strip(const Structured& matrix, i64 member, Span rows, int first)
        : matrix_(matrix),
          member_(matrix.at.member<const T>(member)),
          rows_(rows),
          fetcher(member_.from(rows.first, first), rows.size()) {}

    // Starts on the next panel, which has the first of these columns.
    DEVICE void fetch(Target& panel, Span cols) {
        if (!STRUCTURED || matrix_.is_plain_on(rows_, {cols.first, cols.first + DEPTH})) {
            return fetcher.fetch(panel, cols.size());
        }
        fetcher.skip();
        panel.template fill<CREW>(member_.is_row_major() != matrix_.is_mirrored(), [&](int i, int k) {
            const bool exists = i < rows_.size() && k < cols.size();
            return matrix_.unconjugated(member_.origin, rows_.first + i, cols.first + k, exists);
        });
    }

private:
    const Structured matrix_;
    const Matrix<const T> member_;
    const Span rows_;

public:
    typename Target::template Fetcher<CREW> fetcher;
};

// A warp that is not `needed` only helps to copy.
DEVICE void accumulate(Sums& sums, const Multiply& job, i64 member, Span rows, Span cols, bool needed) {
    static_assert(sizeof(Stage[THREADS / CREW][STAGES]) == SHARED_BYTES, "the host counts another size");
    Stage* const stages = reinterpret_cast<Stage*>(launched_shared_memory()) +
                          (CREW == THREADS ? 0 : thread_index() / CREW * STAGES);
    Span terms = {0, int(job.k)};
    if (STRUCTURED) terms = job.a.columns_of(rows, job.b.transposed().columns_of(cols, terms));
    Strip<decltype(Stage::a)> a(job.a, member, rows, terms.first);
    Strip<decltype(Stage::b)> b(job.b.transposed(), member, cols, terms.first);

    const WarpCorner warp;
    const auto multiply = [&](Stage& stage) {
        const auto left = stage.a.matrix().from(warp.row, 0);
        const auto right = stage.b.matrix().from(warp.column, 0);
        sums.add_product<DEPTH>(left, job.a.conjugate, right, job.b.conjugate);
    };
    const auto after = [](int stage) { return stage + 1 == STAGES ? 0 : stage + 1; };
    constexpr int AHEAD = (STAGES - 1) * DEPTH, PENDING = greater(STAGES - 2, 0);
    // A buffer is filled again as soon as every warp has finished with it. The first turns only fill.
    NO_UNROLL
    for (int next = terms.first, filled = 0; next < terms.end + AHEAD;
         next += DEPTH, filled = after(filled)) {
        if (STAGES > 2 && !STRUCTURED && next == terms.first + AHEAD && a.fetcher.is_wide() &&
            b.fetcher.is_wide()) {
            // The same turn with no branches, so that the copies are issued while the tensor cores are busy.
            NO_UNROLL
            for (; next + DEPTH <= terms.end; next += DEPTH, filled = after(filled)) {
                wait_for_copies<PENDING>();
                sync_crew();
                multiply(stages[after(filled)]);
                a.fetcher.fetch_wide(stages[filled].a);
                b.fetcher.fetch_wide(stages[filled].b);
                commit_copies();
            }
        }
        const bool primed = next >= terms.first + AHEAD;
        if (STAGES > 1) wait_for_copies<PENDING>();
        if (primed && next > terms.first) sync_crew();
        if (next < terms.end) {
            a.fetch(stages[filled].a, {next, terms.end});
            b.fetch(stages[filled].b, {next, terms.end});
        }
        commit_copies();
        if (STAGES == 1) wait_for_copies<0>(), sync_crew();
        if (primed && needed) multiply(stages[after(filled)]);
    }
}

// Blends a warp's sums into its rows and columns of C. With WHOLE they are all stored, and none is special.
template <bool WHOLE>
DEVICE void store(Sums& sums, const Blend& blend, const Structured& result, i64 member, Span rows,
                  Span cols) {
    const LaneCorner lane;
    const int first_row = rows.first + lane.row, first_col = cols.first + lane.column,
              skew = first_row - first_col;
    Matrix<T> c = result.at.member<T>(member).from(first_row, first_col);
    if (WHOLE) c.row_stride = 1;
    const int height = rows.end - first_row, width = cols.end - first_col;
    const auto stored = [&](int i, int j) {
        return WHOLE || ((i < height) & (j < width) & result.stores(skew, j - i));
    };
    // All the loads come before the first store, which might otherwise alias them.
    if (blend.reads()) {
        sums.transform([&](int i, int j, T sum) {
            return blend(scaled(blend.alpha, sum), stored(i, j) ? c(i, j) : T(0), !WHOLE && skew == j - i);
        });
    } else {
        sums.transform(
            [&](int i, int j, T sum) { return blend(scaled(blend.alpha, sum), !WHOLE && skew == j - i); });
    }
    sums.each([&](int i, int j, T value) {
        if (stored(i, j)) c(i, j) = value;
    });
}

DENSE_KERNEL(RESIDENT_WARPS) void multiply_tiles(Args<Multiply> args) {
    const Multiply& job = args.job;
    // A tall result is cut into bands that are laid side by side, so that the tiles in flight form a square.
    const Piece piece = args.pieces[team_index<CREW>()];
    const int across = (int(job.n) - 1) / TILE_COLS + 1;
    const int band = CREW == WARP || piece.across < across ? 0 : unsigned(piece.across) / across;
    const auto span = [](int first, int length, int end) { return Span{first, lesser(first + length, end)}; };
    const Span rows =
        span((band * args.pieces.per_column.divisor + piece.down) * TILE_ROWS, TILE_ROWS, job.m);
    const Span cols = span((piece.across - band * across) * TILE_COLS, TILE_COLS, job.n);
    const Blend blend(args, piece.member);
    if (!blend.writes() || !job.c.stores_any(rows, cols)) return;

    const WarpCorner warp;
    const Span my_rows = span(rows.first + warp.row, WARP_ROWS, job.m);
    const Span my_cols = span(cols.first + warp.column, WARP_COLS, job.n);
    const bool needed = job.c.stores_any(my_rows, my_cols);
    Sums sums;
    if (blend.multiplies()) accumulate(sums, job, piece.member, rows, cols, needed);
    if (!needed) return;

    const bool full = my_rows.size() == WARP_ROWS && my_cols.size() == WARP_COLS;
    if (full && job.c.at.row_stride == 1 && job.c.is_plain_on(my_rows, my_cols)) {
        store<true>(sums, blend, job.c, piece.member, my_rows, my_cols);
    } else {
        store<false>(sums, blend, job.c, piece.member, my_rows, my_cols);
    }
}

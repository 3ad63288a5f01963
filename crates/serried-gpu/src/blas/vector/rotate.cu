// Plane rotations and exchanges of two vectors. A thread takes a few pairs of entries.
#include "streaming.cuh"

DEVICE Pair modified_rotation(Matrix<const Real> param, Pair v) {
    const Real flag = param[0];
    const bool diagonal = flag != 0, off_diagonal = flag <= 0;
    const Real h11 = diagonal ? param[1] : 1, h21 = off_diagonal ? param[2] : -1;
    const Real h12 = off_diagonal ? param[3] : 1, h22 = diagonal ? param[4] : 1;
    return {v.x * h11 + v.y * h12, v.x * h21 + v.y * h22};
}

KERNEL void rotate(Args<Rotate> args) {
    const Rotate& job = args.job;
    const bool modified = !COMPLEX && job.rotation == Rotation::MODIFIED;
    const auto x = [&](Piece entry) -> T& { return job.x.member<T>(entry.member)[entry.down]; };
    const auto y = [&](Piece entry) -> T& { return job.y.member<T>(entry.member)[entry.down]; };
    const auto locate = [&](i64 index) {
        const Piece entry = args.pieces.in_column(index);
        const bool still =
            modified && entry.exists() && job.param.member<Real>(entry.member)[0] == IDENTITY_FLAG;
        return Piece{still ? NO_MEMBER : entry.member, entry.down, 0};
    };
    const auto load = [&](Piece entry) { return Pair{x(entry), y(entry)}; };
    stream_entries(locate, load, [&](Piece entry, Pair v) {
        if (modified) {
            v = modified_rotation(job.param.member<const Real>(entry.member), v);
        } else if (job.rotation == Rotation::GIVENS) {
            const Real c = real(job.c[entry.member]);
            const T s = job.s[entry.member];
            v = {v.x * c + scaled(s, v.y), v.y * c - scaled(conj(s), v.x)};
        } else {
            swap(v.x, v.y);
        }
        x(entry) = v.x;
        y(entry) = v.y;
    });
}

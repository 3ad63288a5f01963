// What the inversions for n <= 32 share.
#pragma once
#include "tile.cuh"

// Reports a member's `info`, and writes its inverse, NaN or nothing, as the job asks.
DEVICE void finish_inverse(Tile& tile, Triangles& triangles, const Invert& job, int info) {
    report(tile.team, job, tile.member, info);
    if (info != 0 && !job.failed) {
        tile.member = NO_MEMBER;
    } else if (info != 0 || has_failed(job, tile.member)) {
        set_all(tile.team, Packed{tile.own(triangles)}, not_a_number());
    }
    tile.store(triangles, job.dst, job.fill);
}

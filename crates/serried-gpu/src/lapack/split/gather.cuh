// A panel of L as an ordinary triangle: with the exchanges of its own columns applied to its earlier ones.
#pragma once
#include "exchanges.cuh"

// Copies the columns first..end, from row `first` on. A thread follows the row that ends in its place back
// through the exchanges.
DEVICE void gather(Exchanges<int> exchanges, Matrix<T> a, int n, int first, int end, Matrix<T> panel) {
    constexpr int GROUP = 8;
    for (int i = first + layer_index() * THREADS + thread_index(); i < n; i += layer_count() * THREADS) {
        int position = i < end ? exchanges.row(i) : i;
        for (int last = lesser(end, i) - 1; last >= first; last -= GROUP) {
            T entries[GROUP];
            repeat<GROUP>([&](int c) {
                const int k = last - c;
                if (k < first) return;
                const bool opens = exchanges.opens_pair(k);
                const int stored = opens ? exchanges.exchanged(k + 1, position) : position;
                entries[c] = opens && stored == k + 1 ? T(0) : a(stored, k);
                position = exchanges.exchanged(k, position);
            });
            repeat<GROUP>([&](int c) {
                if (last - c >= first) panel(i - first, last - c - first) = entries[c];
            });
        }
    }
}

// Everything that is particular to NVIDIA's GPUs. No other file names a built-in variable, an intrinsic or
// PTX, so the emulator, or another vendor, replaces this file alone.
//
// Warp-wide functions are for all 32 lanes at once. Of them only sync_warp orders memory.
#pragma once

#define KERNEL extern "C" __global__ __launch_bounds__(THREADS)
#define DEVICE __device__ __forceinline__
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")

using i64 = long long;
constexpr int WARP = 32;
constexpr unsigned ALL_LANES = 0xffffffffu;

DEVICE int thread_index() { return threadIdx.x; }
DEVICE int block_size() { return blockDim.x; }
DEVICE i64 block_index() { return blockIdx.x; }
DEVICE i64 block_count() { return gridDim.x; }
// The grid's second axis.
DEVICE int layer_index() { return blockIdx.y; }
DEVICE int layer_count() { return gridDim.y; }

DEVICE void sync_warp() { __syncwarp(); }
DEVICE void sync_block() { __syncthreads(); }
DEVICE bool warp_any(bool condition) { return __any_sync(ALL_LANES, condition); }
DEVICE unsigned shuffle_word(unsigned word, int lane) { return __shfl_sync(ALL_LANES, word, lane); }

// The block's shared memory. A kernel asks once.
template <class Shared>
DEVICE Shared& shared_memory() {
    __shared__ Shared shared;
    return shared;
}

// A pointer to the device's memory. Saying so spares each access the test for its address space.
template <class E>
DEVICE E* global_pointer(i64 address) {
    return static_cast<E*>(__cvta_global_to_generic(address));
}

// Starts to copy 4, 8 or 16 bytes to shared memory, without holding a register or waiting for them.
template <class E>
DEVICE void copy_async(E* shared, const E* global) {
#if __CUDA_ARCH__ >= 800
    const unsigned to = __cvta_generic_to_shared(shared);
    asm volatile("cp.async.ca.shared.global [%0], [%1], %2;" ::"r"(to), "l"(__cvta_generic_to_global(global)),
                 "n"(sizeof(E))
                 : "memory");
#else
    *shared = *global;
#endif
}

// Waits for this thread's copies.
DEVICE void wait_for_copies() {
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_all;" ::: "memory");
#endif
}

DEVICE double quiet_nan() { return __longlong_as_double(0x7ff8000000000000); }

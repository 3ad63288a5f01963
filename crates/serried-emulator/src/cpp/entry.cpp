// Exports the kernel ENTRY.
#include "entry.cu"

template <class Args>
static void call(void (*kernel)(Args), const void* bytes) {
    Args args;
    memcpy(&args, bytes, sizeof args);
    kernel(args);
}

extern "C" __attribute__((visibility("default"))) void entry(const Hooks* given, const void* args) {
    hooks = given;
    call(ENTRY, args);
}

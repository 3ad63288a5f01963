// Exports the kernel that SOURCE defines as ENTRY.
#include SOURCE

template <class Args>
static void call(void (*kernel)(Args), const void* bytes) {
    static_assert(sizeof(Args) == ARGS_BYTES);
    Args args;
    memcpy(&args, bytes, sizeof args);
    kernel(args);
}

extern "C" __attribute__((visibility("default"))) void entry(const Hooks* given, const void* args) {
    hooks = given;
    call(ENTRY, args);
}

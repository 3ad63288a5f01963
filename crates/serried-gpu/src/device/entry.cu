// The file that is compiled. SOURCE defines the kernel ENTRY, whose one argument must be as large as the
// host's.
#include SOURCE

template <class Args>
Args argument_of(void (*kernel)(Args));

static_assert(sizeof(decltype(argument_of(ENTRY))) == ARGS_BYTES, "the host's struct has another size");

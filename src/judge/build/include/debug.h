// Stands before libstdc++'s <debug/debug.h>. In debug mode, each binary search and each step of a
// heap checks its whole range, so that a large case never ends. Here only short ranges are checked.
#pragma GCC system_header
#include_next <debug/debug.h>
#if defined _GLIBCXX_DEBUG && !defined GRUNDY_IF_SHORT
#define GRUNDY_IF_SHORT(check, first, last, ...) \
    do { if (std::distance(first, last) <= 64) { check(first, last, ##__VA_ARGS__); } } while (0)
#undef __glibcxx_requires_partitioned_lower
#define __glibcxx_requires_partitioned_lower(...) \
    GRUNDY_IF_SHORT(__glibcxx_check_partitioned_lower, __VA_ARGS__)
#undef __glibcxx_requires_partitioned_upper
#define __glibcxx_requires_partitioned_upper(...) \
    GRUNDY_IF_SHORT(__glibcxx_check_partitioned_upper, __VA_ARGS__)
#undef __glibcxx_requires_partitioned_lower_pred
#define __glibcxx_requires_partitioned_lower_pred(...) \
    GRUNDY_IF_SHORT(__glibcxx_check_partitioned_lower_pred, __VA_ARGS__)
#undef __glibcxx_requires_partitioned_upper_pred
#define __glibcxx_requires_partitioned_upper_pred(...) \
    GRUNDY_IF_SHORT(__glibcxx_check_partitioned_upper_pred, __VA_ARGS__)
#undef __glibcxx_requires_heap
#define __glibcxx_requires_heap(...) \
    GRUNDY_IF_SHORT(__glibcxx_check_heap, __VA_ARGS__)
#undef __glibcxx_requires_heap_pred
#define __glibcxx_requires_heap_pred(...) \
    GRUNDY_IF_SHORT(__glibcxx_check_heap_pred, __VA_ARGS__)
#endif

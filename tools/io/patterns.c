#include "io/patterns.h"

#include <fnmatch.h>

uint64_t patterns_matching(const pattern_list *patterns, const char *name) {
    uint64_t matches = 0;
    for (size_t i = 0; i < patterns->count; i++)
        if (fnmatch(patterns->items[i], name, 0) == 0) matches |= UINT64_C(1) << i;
    return matches;
}

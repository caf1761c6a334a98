// Shell patterns that pick the parts of a level by name.
#ifndef TOOLS_IO_PATTERNS_H
#define TOOLS_IO_PATTERNS_H

#include <stddef.h>
#include <stdint.h>

#define MAX_PATTERNS 64

/// Zero is empty.
typedef struct pattern_list {
    const char *items[MAX_PATTERNS];
    size_t count;
} pattern_list;

/// Bit i is set if pattern i matches the whole name.
uint64_t patterns_matching(const pattern_list *patterns, const char *name);

#endif

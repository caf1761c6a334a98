// malloc and free for the slim modules, in a tenth of the code of libc's. The free blocks are one
// list in order of address, and the first that is large enough is taken.
#include <stddef.h>
#include <stdint.h>

void *malloc(size_t wanted);
void free(void *memory);
/// libc's, which grows the memory by whole pages.
void *sbrk(intptr_t increment);

enum { PAGE_BYTES = 65536, ALIGNMENT = 16 };

typedef struct block {
    /// With this header.
    _Alignas(ALIGNMENT) size_t size;
    struct block *next;
} block;

static block *free_blocks;

static block *end_of(block *b) { return (block *)((char *)b + b->size); }

static void join_next(block *b) {
    if (!b->next || end_of(b) != b->next) return;
    b->size += b->next->size;
    b->next = b->next->next;
}

static void add_free_block(block *freed) {
    block *before = NULL;
    block **link = &free_blocks;
    for (; *link && *link < freed; link = &before->next) before = *link;
    freed->next = *link;
    *link = freed;
    join_next(freed);
    if (before) join_next(before);
}

static block *take_free_block(size_t size) {
    for (block **link = &free_blocks; *link; link = &(*link)->next) {
        block *found = *link;
        if (found->size < size) continue;
        *link = found->next;
        if (found->size > size) {
            *link = (block *)((char *)found + size);
            **link = (block){found->size - size, found->next};
            found->size = size;
        }
        return found;
    }
    return NULL;
}

void *malloc(size_t wanted) {
    if (wanted > INT32_MAX - 2 * PAGE_BYTES) return NULL;
    size_t size = sizeof(block) + (wanted + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    block *found;
    while (!(found = take_free_block(size))) {
        size_t more = (size / PAGE_BYTES + 1) * PAGE_BYTES;
        block *added = sbrk((intptr_t)more);
        if ((intptr_t)added == -1) return NULL;
        added->size = more;
        add_free_block(added);
    }
    return found + 1;
}

void free(void *memory) {
    if (memory) add_free_block((block *)memory - 1);
}

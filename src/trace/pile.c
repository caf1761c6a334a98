#include "trace/pile.h"

#include "base/memory.h"

const char dg_no_memory_to_read[] = "there is not enough memory to read the trace";

bool dg_pile_reserve(dg_pile *pile, size_t count, size_t item_size, const dg_allocator *allocator,
                     dg_reading *reading) {
    if (count <= pile->room / item_size) return true;
    void *items = dg_allocate(allocator, count, 2 * item_size);
    if (!items) return dg_reject(reading, NULL, dg_no_memory_to_read);
    if (pile->count > 0) memcpy(items, pile->items, pile->count * item_size);
    dg_release(allocator, pile->items, pile->room, 1);
    pile->items = items;
    pile->room = count * 2 * item_size;
    return true;
}

void *dg_pile_add(dg_pile *pile, size_t item_size, const dg_allocator *allocator,
                  dg_reading *reading) {
    if (!dg_pile_reserve(pile, pile->count + 1, item_size, allocator, reading)) return NULL;
    return memset((char *)pile->items + pile->count++ * item_size, 0, item_size);
}

void dg_pile_release(dg_pile *pile, const dg_allocator *allocator) {
    dg_release(allocator, pile->items, pile->room, 1);
    *pile = (dg_pile){0};
}

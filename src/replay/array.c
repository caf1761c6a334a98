#include "replay/array.h"

#include "base/memory.h"

const char dg_no_memory_to_read[] = "there is not enough memory to read the trace";

bool dg_array_reserve(dg_array *array, size_t count, size_t item_size,
                      const dg_allocator *allocator, dg_reading *reading) {
    if (count <= array->room / item_size) return true;
    void *items = dg_allocate(allocator, count, 2 * item_size);
    if (!items) return dg_reject(reading, NULL, dg_no_memory_to_read);
    if (array->count > 0) memcpy(items, array->items, array->count * item_size);
    dg_release(allocator, array->items, array->room, 1);
    array->items = items;
    array->room = count * 2 * item_size;
    return true;
}

void *dg_array_add(dg_array *array, size_t item_size, const dg_allocator *allocator,
                   dg_reading *reading) {
    if (!dg_array_reserve(array, array->count + 1, item_size, allocator, reading)) return NULL;
    return memset((char *)array->items + array->count++ * item_size, 0, item_size);
}

void dg_array_release(dg_array *array, const dg_allocator *allocator) {
    dg_release(allocator, array->items, array->room, 1);
    *array = (dg_array){0};
}

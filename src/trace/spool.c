#include "trace/spool.h"

#include "base/memory.h"

bool dg_spool_init(dg_spool *spool, size_t part_size, uint32_t part_count,
                   const dg_allocator *allocator) {
    *spool = (dg_spool){
        .bytes = dg_allocate(allocator, part_count, part_size),
        .parts = dg_allocate(allocator, part_count, sizeof(dg_spool_part)),
        .part_size = part_size,
        .part_count = part_count,
    };
    if (spool->parts) memset(spool->parts, 0, part_count * sizeof(dg_spool_part));
    return spool->bytes && spool->parts;
}

void dg_spool_release(dg_spool *spool, const dg_allocator *allocator) {
    dg_release(allocator, spool->bytes, spool->part_count, spool->part_size);
    dg_release(allocator, spool->parts, spool->part_count, sizeof(dg_spool_part));
}

static uint8_t *bytes_of_part(const dg_spool *spool, uint32_t index) {
    return spool->bytes + index * spool->part_size;
}

static uint32_t part_after(const dg_spool *spool, uint32_t index) {
    return index + 1 < spool->part_count ? index + 1 : 0;
}

dg_writer dg_spool_writer(const dg_spool *spool) {
    size_t used = spool->parts[spool->current].size;
    return (dg_writer){bytes_of_part(spool, spool->current) + used, spool->part_size - used, 0};
}

void dg_spool_commit(dg_spool *spool, const dg_writer *writer, uint32_t frames) {
    spool->parts[spool->current].size += writer->size;
    spool->parts[spool->current].frames += frames;
}

void dg_spool_turn(dg_spool *spool) {
    if (spool->parts[spool->current].size == 0) return;
    spool->current = part_after(spool, spool->current);
    dg_spool_part *oldest = &spool->parts[spool->current];
    spool->lost_frames += oldest->frames - oldest->drained_frames;
    *oldest = (dg_spool_part){0};
}

void dg_spool_count(const dg_spool *spool, dg_trace_stats *out) {
    *out = (dg_trace_stats){.lost_frames = spool->lost_frames};
    for (uint32_t i = 0; i < spool->part_count; i++) {
        out->kept_frames += spool->parts[i].frames;
        out->size += spool->parts[i].size;
    }
}

bool dg_spool_save(const dg_spool *spool, dg_write_fn write, void *user) {
    if (!write(user, spool->opening, spool->opening_size)) return false;
    uint32_t index = spool->current;
    do {
        index = part_after(spool, index);
        size_t size = spool->parts[index].size;
        if (size > 0 && !write(user, bytes_of_part(spool, index), size)) return false;
    } while (index != spool->current);
    return true;
}

bool dg_spool_drain(dg_spool *spool, dg_write_fn write, void *user) {
    if (!spool->opening_is_drained && !write(user, spool->opening, spool->opening_size))
        return false;
    spool->opening_is_drained = true;
    uint32_t index = spool->current;
    do {
        index = part_after(spool, index);
        dg_spool_part *part = &spool->parts[index];
        size_t from = part->drained_size;
        if (part->size > from &&
            !write(user, bytes_of_part(spool, index) + from, part->size - from))
            return false;
        part->drained_size = part->size;
        part->drained_frames = part->frames;
    } while (index != spool->current);
    return true;
}

// Checkpoints and traces are trees of entries. One entry changes, and those around it are sealed.
#include "mutate.h"

#include "replay/trace_format.h"
#include "support/saves.h"

static uint64_t random_whole_number(rng *r) {
    if (random_below(r, 2)) return random_below(r, 32);
    return (UINT64_MAX >> 8 * random_below(r, 8) >> random_below(r, 2)) - random_below(r, 2);
}

// 0 unless the bytes are all entries.
static uint32_t count_entries(dg_reader in) {
    dg_reading reading = {0};
    in.reading = &reading;
    uint32_t count = 0;
    for (dg_entry entry; dg_next_entry(&in, &entry);) count++;
    return reading.fault ? 0 : count;
}

static void put_number(dg_writer *out, size_t width, rng *r) {
    double wide = random_number(r);
    float narrow = (float)wide;
    dg_put_raw(out, width == sizeof wide ? (void *)&wide : (void *)&narrow, width, width);
}

// The bytes do not say whether they are floats, doubles or text.
static void put_changed_bytes(dg_writer *out, dg_reader in, rng *r) {
    size_t size = dg_bytes_left(&in);
    size_t width = size % 8 == 0 && random_below(r, 3) ? 8 : size % 4 == 0 ? 4 : 1;
    const uint8_t *at = in.at + (size ? width * random_below(r, (uint32_t)(size / width)) : 0);
    copy_bytes(out, in.at, at);
    if (width == 1) {
        dg_put_raw(out, &(uint8_t){(uint8_t)random_bits(r)}, 1, 1);
    } else {
        put_number(out, width, r);
    }
    if (size && random_below(r, 16)) copy_bytes(out, at + width, in.end);
}

// A member that is zero takes no bytes, so only a new entry can reach it.
static void put_new_entry(dg_writer *out, uint32_t tag, dg_wire wire, rng *r) {
    size_t width = wire == DG_WIRE_4_BYTES || (wire == DG_WIRE_BLOCK && random_below(r, 2)) ? 4 : 8;
    uint32_t count = wire == DG_WIRE_BLOCK ? random_below(r, 5) : 1;
    dg_put_key(out, tag, wire);
    if (wire == DG_WIRE_VARINT) {
        dg_put_varint(out, random_whole_number(r));
        return;
    }
    if (wire == DG_WIRE_BLOCK) dg_put_varint(out, count * width);
    while (count-- > 0) put_number(out, width, r);
}

// NOLINTNEXTLINE(misc-no-recursion): each level is inside the last.
static void mutate_entries(dg_writer *out, dg_reader in, rng *r) {
    static const dg_wire WIRES[] = {DG_WIRE_VARINT, DG_WIRE_VARINT, DG_WIRE_4_BYTES,
                                    DG_WIRE_8_BYTES, DG_WIRE_BLOCK};
    uint32_t count = count_entries(in);
    if (count == 0) {
        put_changed_bytes(out, in, r);
        return;
    }
    const uint8_t *first = in.at, *start = in.at;
    dg_entry entry = {0};
    for (uint32_t left = 1 + random_below(r, count); left > 0; left--) {
        start = in.at;
        dg_next_entry(&in, &entry);
    }
    copy_bytes(out, first, start);
    uint32_t choice = random_below(r, entry.wire == DG_WIRE_BLOCK ? 40 : 10);
    if (choice == 0) {
        // It is dropped.
    } else if (choice == 1) {
        copy_bytes(out, start, in.at);
        copy_bytes(out, start, in.at);
    } else if (choice < 5) {
        copy_bytes(out, start, in.at);
        uint32_t tag = entry.tag + 1 + random_below(r, 3);
        put_new_entry(out, tag, WIRES[random_below(r, 5)], r);
    } else if (entry.wire != DG_WIRE_BLOCK) {
        put_new_entry(out, entry.tag, entry.wire, r);
    } else {
        size_t block = dg_begin_block(out, entry.tag);
        mutate_entries(out, entry.inside, r);
        dg_end_block(out, block);
    }
    copy_bytes(out, in.at, in.end);
}

void mutate_checkpoint(dg_writer *out, dg_reader in, rng *r) {
    static save changed;
    if (dg_bytes_left(&in) < SAVE_HEADER) return;
    dg_writer writer = {changed.bytes, sizeof changed.bytes, 0};
    copy_bytes(&writer, in.at, in.at + SAVE_HEADER);
    in.at += SAVE_HEADER;
    // The director is the first part, and has most of the state.
    dg_reader rest = in;
    dg_entry director;
    if (random_below(r, 2) && dg_next_entry(&rest, &director)) {
        mutate_entries(&writer, (dg_reader){in.at, rest.at, in.reading}, r);
        copy_bytes(&writer, rest.at, rest.end);
    } else {
        mutate_entries(&writer, in, r);
    }
    if (!dg_writer_fits(&writer)) return;
    changed.size = writer.size;
    reseal(&changed);
    copy_bytes(out, changed.bytes, changed.bytes + changed.size);
}

void mutate_trace(dg_writer *out, dg_reader in, rng *r) {
    if (dg_bytes_left(&in) < DG_TRACE_SIGNATURE_SIZE) return;
    in.at += DG_TRACE_SIGNATURE_SIZE;
    dg_put_trace_signature(out);
    dg_chunk chunk;
    uint32_t count = 0;
    for (dg_reader ahead = in; dg_next_chunk(&ahead, &chunk);) count++;
    *in.reading = (dg_reading){0};
    uint32_t chosen = random_below(r, count + 1);
    for (uint32_t i = 0; dg_next_chunk(&in, &chunk); i++) {
        if (i == chosen && random_below(r, 12) == 0) continue;
        size_t start = dg_begin_chunk(out);
        if (i == chosen) {
            mutate_entries(out, chunk.inside, r);
        } else {
            copy_bytes(out, chunk.inside.at, chunk.inside.end);
        }
        dg_end_chunk(out, start, chunk.kind);
    }
}

// Writing one member. It is inline so that a table that is written in every frame can have a writer
// of its own, in which each row's tag, kind and size are constants.
#ifndef DG_REPLAY_PUT_ROW_H
#define DG_REPLAY_PUT_ROW_H

#include "replay/table.h"

#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) &&                   \
    !defined(__SANITIZE_ADDRESS__)
#define DG_ROW_INLINE static inline __attribute__((always_inline))
#define DG_UNROLLED _Pragma("GCC unroll 64")
#else
#define DG_ROW_INLINE static inline
#define DG_UNROLLED
#endif

/// table.c: a member that is text, or holds structs.
void dg_put_composite(dg_writer *writer, const dg_row *row, const uint8_t *owner);

// By its bits, so that a negative zero is kept. `size` is a multiple of 4.
DG_ROW_INLINE bool has_no_bits(const uint8_t *member, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, member + at, sizeof word);
        if (word) return false;
    }
    return true;
}

DG_ROW_INLINE void put_whole_number(dg_writer *writer, const dg_row *row, uint64_t number) {
    if (!number && row->missing == 0) return;
    dg_put_key(writer, row->tag, DG_WIRE_VARINT);
    dg_put_varint(writer, number);
}

DG_ROW_INLINE void put_reals(dg_writer *writer, const dg_row *row, const uint8_t *member,
                             size_t size, size_t width) {
    if (has_no_bits(member, size) && row->missing == 0) return;
    if (size == width) {
        dg_put_key(writer, row->tag, width == 4 ? DG_WIRE_4_BYTES : DG_WIRE_8_BYTES);
    } else {
        dg_put_key(writer, row->tag, DG_WIRE_BLOCK);
        dg_put_varint(writer, size);
    }
    dg_put_raw(writer, member, size, width);
}

/// `w` is a local copy of `writer`, so that the compiler knows that the bytes written cannot alias
/// it.
// NOLINTNEXTLINE(misc-no-recursion)
DG_ROW_INLINE void dg_put_row(dg_writer *w, dg_writer *writer, const dg_row *row,
                              const void *value) {
    if (row->when && !row->when(value)) return;
    const void *member = (const uint8_t *)value + row->offset;
    switch (row->kind) {
    case DG_STORED_BOOL: put_whole_number(w, row, *(const uint8_t *)member != 0); break;
    case DG_STORED_UINT32: put_whole_number(w, row, *(const uint32_t *)member); break;
    case DG_STORED_UINT64: put_whole_number(w, row, *(const uint64_t *)member); break;
    case DG_STORED_INT32: {
        uint32_t bits = *(const uint32_t *)member;
        put_whole_number(w, row, bits << 1 ^ (0u - (bits >> 31)));
        break;
    }
    case DG_STORED_FLOATS:
        if (row->size == sizeof(float)) {
            put_reals(w, row, member, sizeof(float), sizeof(float));
        } else if (row->size == sizeof(dg_quat)) {
            put_reals(w, row, member, sizeof(dg_quat), sizeof(float));
        } else {
            put_reals(w, row, member, row->size, sizeof(float));
        }
        break;
    case DG_STORED_DOUBLES:
        if (row->size == sizeof(double)) {
            put_reals(w, row, member, sizeof(double), sizeof(double));
        } else if (row->size == sizeof(vec3)) {
            put_reals(w, row, member, sizeof(vec3), sizeof(double));
        } else {
            put_reals(w, row, member, row->size, sizeof(double));
        }
        break;
    default:
        writer->size = w->size;
        dg_put_composite(writer, row, value);
        w->size = writer->size;
    }
}

#define DG_TABLE_WITH_WRITER(linkage, table, type, ...)                                            \
    static const dg_row table##_rows[] = {__VA_ARGS__};                                            \
    static void table##_put(dg_writer *writer, const void *value) {                                \
        dg_writer w = *writer;                                                                     \
        DG_UNROLLED                                                                                \
        for (size_t i = 0; i < sizeof table##_rows / sizeof(dg_row); i++)                          \
            dg_put_row(&w, writer, &table##_rows[i], value);                                       \
        writer->size = w.size;                                                                     \
    }                                                                                              \
    linkage const dg_table table = {#type, sizeof(type), table##_rows,                             \
                                    sizeof table##_rows / sizeof(dg_row), table##_put}

/// DG_TABLE and `static DG_TABLE`, for the structs that a trace writes in every frame.
#define DG_HOT_TABLE(...) DG_TABLE_WITH_WRITER(, __VA_ARGS__)
#define DG_STATIC_HOT_TABLE(...) DG_TABLE_WITH_WRITER(static, __VA_ARGS__)

#endif

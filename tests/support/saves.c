#include "support/saves.h"

#include "replay/table.h"

void save_parts(save *out, dg_checkpoint_parts parts) {
    dg_error error = {0};
    if (dg_checkpoint_save(&parts, out->bytes, sizeof out->bytes, &out->size, &error) != DG_OK)
        cr_assert_fail("%s", error.message);
}

void restore_parts(const save *saved, dg_checkpoint_parts parts) {
    dg_error error = {0};
    if (dg_checkpoint_restore(&parts, saved->bytes, saved->size, &error) != DG_OK)
        cr_assert_fail("%s", error.message);
}

bool saves_match(const save *a, const save *b) {
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

void reseal(save *saved) {
    size_t size = saved->size - SAVE_HEADER;
    const uint32_t words[] = {(uint32_t)size, dg_checksum(saved->bytes + SAVE_HEADER, size)};
    dg_copy_little_endian(saved->bytes + SAVE_HEADER - sizeof words, words, sizeof words, 4);
}

bool samples_match(const dg_sample *a, const dg_sample *b) {
    uint8_t bytes[2][2048];
    dg_writer first = {bytes[0], sizeof bytes[0], 0};
    dg_writer second = {bytes[1], sizeof bytes[1], 0};
    dg_put_members(&first, &dg_sample_table, a);
    dg_put_members(&second, &dg_sample_table, b);
    CHECK(dg_writer_fits(&first));
    return first.size == second.size && memcmp(bytes[0], bytes[1], first.size) == 0;
}

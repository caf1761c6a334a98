// The codec against bytes that are worked out from the wire format's rules.
#include "def/table.h"
#include "replay/table.h"
#include "support/check.h"

typedef struct leaf {
    uint32_t id;
} leaf;

typedef struct tree {
    uint32_t number;
    char text[200];
    int32_t offset;
    float gain;
    double height;
    uint32_t count;
    leaf leaves[2];
} tree;

static DG_TABLE(leaf_table, leaf, {DG_VALUE(leaf, 1, id), DG_BELOW(10)});
static DG_TABLE(tree_table, tree, {DG_VALUE(tree, 1, number)}, {DG_VALUE(tree, 2, text)},
                {DG_VALUE(tree, 3, offset)}, {DG_VALUE(tree, 5, gain), .missing = 1},
                {DG_VALUE(tree, 6, height)}, {DG_LIST(tree, 7, leaves, count, leaf_table)});

#define BYTES(literal) (literal), sizeof(literal) - 1

static const char *take_tree(const char *bytes, size_t size, tree *out) {
    dg_reading reading = {0};
    dg_take_struct(dg_reader_of(bytes, size, &reading), &tree_table, out);
    return reading.fault ? reading.fault : "";
}

Test(codec, a_struct_is_written_in_the_wire_format_and_read_back) {
    static const char EXPECTED[] = "\x08\x96\x01"
                                   "\x12\x02hi"
                                   "\x18\x03"
                                   "\x2d\0\0\0\0"
                                   "\x31\0\0\0\0\0\0\0\x80"
                                   "\x3a\x06\x0a\x00\x0a\x02\x08\x07";
    tree value = {150, "hi", -2, 0, -0.0, 2, {{0}, {7}}};
    uint8_t bytes[sizeof EXPECTED - 1];
    dg_writer writer = {bytes, sizeof bytes, 0};
    dg_put_members(&writer, &tree_table, &value);
    CHECK(writer.size == sizeof bytes && memcmp(bytes, EXPECTED, sizeof bytes) == 0);
    tree back;
    cr_assert_str_empty(take_tree(BYTES(EXPECTED), &back));
    CHECK(back.number == 150 && !strcmp(back.text, "hi") && back.offset == -2 && back.gain == 0);
    CHECK(signbit(back.height) && back.count == 2 && back.leaves[1].id == 7);
}

Test(codec, unknown_tags_are_skipped_and_missing_ones_take_their_defaults) {
    tree back;
    cr_assert_str_empty(take_tree(BYTES("\x08\x05\x22\x02??\x40\x01\x4d????\x51????????"), &back));
    CHECK(back.number == 5 && back.gain == 1 && back.height == 0 && back.count == 0);
}

Test(codec, bad_bytes_are_refused_with_their_cause) {
    tree back;
    CHECK_CONTAINS(take_tree(BYTES("\x12\x05hi"), &back), "past its end");
    CHECK_CONTAINS(take_tree(BYTES("\x08\xff\xff\xff\xff\xff\xff\xff\xff\xff\x02"), &back),
                   "64 bits");
    CHECK_CONTAINS(take_tree(BYTES("\x08\x80\x80\x80\x80\x10"), &back), "out of range");
    CHECK_CONTAINS(take_tree(BYTES("\x18\x01\x08\x01"), &back), "out of order");
    CHECK_CONTAINS(take_tree(BYTES("\x28\x01"), &back), "wrong type");
    CHECK_CONTAINS(take_tree(BYTES("\x2d\0\0\xc0\x7f"), &back), "not finite");
    CHECK_CONTAINS(take_tree(BYTES("\x3a\x04\x0a\x02\x08\x0a"), &back), "out of range");
    CHECK_CONTAINS(take_tree(BYTES("\x3a\x06\x0a\0\x0a\0\x0a\0"), &back), "too many");
}

Test(codec, a_writer_of_any_capacity_measures_alike_and_stays_inside_it) {
    tree value = {.number = 1, .gain = 1};
    memset(value.text, 'x', 150);
    // The text's entry, a number and a gain, in a block whose length takes two bytes.
    const size_t size = 3 + (3 + 150 + 2 + 5);
    for (size_t capacity = 1; capacity <= size; capacity++) {
        dg_writer writer = {malloc(capacity), capacity, 0};
        dg_put_struct(&writer, 1, &tree_table, &value);
        CHECK(writer.size == size && dg_writer_fits(&writer) == (capacity == size));
        free(writer.bytes);
    }
}

Test(codec, the_checksum_is_adler_32) {
    static uint8_t bytes[20000];
    memset(bytes, 0xFF, sizeof bytes);
    const uint64_t n = sizeof bytes;
    uint64_t low = (1 + 255 * n) % 65521, high = (n + 255 * n * (n + 1) / 2) % 65521;
    CHECK(dg_checksum(bytes, sizeof bytes) == (high << 16 | low));
}

Test(codec, a_rig_is_read_by_field_name_in_any_order) {
    dg_rig_def rig;
    dg_rig_defaults(&rig);
    dg_reading reading = {0};
    CHECK(dg_take_rig(dg_reader_of(BYTES("\x12\x0eorbit.distance\x1a\x04\0\0\x10\x41"
                                         "\x12\x07new.one\x1a\x04\0\0\x80\x40"
                                         "\x12\x0alens.fov_y\x1a\x04\0\0\0\x40"),
                                   &reading),
                      &rig));
    CHECK(rig.orbit.distance == 9 && rig.lens.fov_y == 2);
}

// What paths and sequences share.
#include "path/path.h"

#include <string.h>

// FNV-1a, lowest byte first on any machine.
static void hash_byte(uint64_t *hash, uint8_t byte) {
    *hash = (*hash ^ byte) * UINT64_C(0x100000001B3);
}

void dg_hash_number(uint64_t *hash, double number) {
    uint64_t bits;
    number += 0.0; // -0 is 0.
    memcpy(&bits, &number, sizeof bits);
    for (int shift = 0; shift < 64; shift += 8) hash_byte(hash, (uint8_t)(bits >> shift));
}

void dg_hash_vector(uint64_t *hash, vec3 v) {
    dg_hash_number(hash, v.x);
    dg_hash_number(hash, v.y);
    dg_hash_number(hash, v.z);
}

void dg_hash_name(uint64_t *hash, const char *name) {
    for (; *name; name++) hash_byte(hash, (uint8_t)*name);
    hash_byte(hash, 0);
}

void dg_hash_space(uint64_t *hash, const dg_space *space) {
    dg_hash_vector(hash, (vec3){space->right, space->up, space->forward});
    dg_hash_number(hash, space->units_per_meter);
}

dg_status dg_fail_key(const char *list, uint32_t index, const char *text) {
    dg_fail(DG_ERROR_ARGUMENT, text);
    dg_fault_in_item(list, index);
    return DG_ERROR_ARGUMENT;
}

dg_status dg_check_list(const char *list, const void *items, uint32_t count) {
    if (count > DG_MAX_KEYS)
        return dg_fail_field(DG_ERROR_CAPACITY, list, " has more than a million entries");
    return dg_need_list(list, items, count) ? DG_OK : DG_ERROR_ARGUMENT;
}

dg_status dg_take_space(dg_space *space, dg_converter *out) {
    if (dg_space_equal(space, &(dg_space){0})) *space = dg_space_default();
    return dg_converter_init(out, space);
}

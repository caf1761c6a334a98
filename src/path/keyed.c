#include "path/keyed.h"

#include "base/memory.h"
#include "base/message.h"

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

dg_status dg_fail_key(dg_error *error, const char *list, uint32_t index, const char *text) {
    dg_error key;
    dg_fail(&key, DG_ERROR_ARGUMENT, list);
    dg_message_add(&key, "[");
    dg_message_add_number(&key, index, 10);
    dg_message_add(&key, "]");
    return dg_fail_field(error, DG_ERROR_ARGUMENT, key.message, text);
}

dg_status dg_check_list(const char *list, const void *items, uint32_t count, dg_error *error) {
    if (count > DG_MAX_KEYS)
        return dg_fail_field(error, DG_ERROR_CAPACITY, list, " has more than a million entries");
    if (count > 0 && !items)
        return dg_fail_field(error, DG_ERROR_ARGUMENT, list, " has a count, but is NULL");
    return DG_OK;
}

dg_status dg_take_space(dg_space *space, dg_converter *out, dg_error *error) {
    if (dg_space_equal(space, &(dg_space){0})) *space = dg_space_default();
    return dg_converter_init(out, space, error);
}

dg_status dg_take_allocator(const dg_allocator *given, dg_allocator *out, dg_error *error) {
    *out = given ? *given : (dg_allocator){0};
    if (dg_allocator_is_valid(out)) return DG_OK;
    return dg_fail(error, DG_ERROR_ARGUMENT, "the allocator needs both its functions, or neither");
}

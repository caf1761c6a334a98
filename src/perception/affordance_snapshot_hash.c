// Hashes an snapshot member by member, so that padding and addresses play no part.
#include "perception/store.h"

#include <string.h>

// SplitMix64's finaliser, in which every bit of the word reaches every bit of the hash.
static void hash_word(uint64_t *hash, uint64_t word) {
    uint64_t mixed = (*hash ^ word) + 0x9E3779B97F4A7C15u;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9u;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBu;
    *hash = mixed ^ (mixed >> 31);
}

static void hash_numbers(uint64_t *hash, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = 0; // Also for -0, which means what 0 does.
        if (numbers[i] != 0) memcpy(&bits, &numbers[i], sizeof bits);
        hash_word(hash, bits);
    }
}

// For numbers that a double holds exactly: everything but ids and epochs.
#define HASH_NUMBERS(hash, ...)                                                                    \
    hash_numbers(hash, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))
#define HASH_XYZ(v) (v).x, (v).y, (v).z

static void hash_volume(uint64_t *hash, const dg_volume *volume) {
    HASH_NUMBERS(hash, volume->section_count);
    if (volume->section_count == 0) {
        HASH_NUMBERS(hash, HASH_XYZ(volume->pose.position), HASH_XYZ(volume->pose.rotation),
                     volume->pose.rotation.w, HASH_XYZ(volume->half_size));
    }
    for (uint32_t i = 0; i < volume->section_count; i++) {
        const dg_cross_section *section = &volume->sections[i];
        HASH_NUMBERS(hash, HASH_XYZ(section->center), section->half_width, section->half_height,
                     HASH_XYZ(section->up));
    }
}

static void hash_region(uint64_t *hash, const dg_affordance *region) {
    const dg_affordance_key *key = &region->key;
    uint64_t words[] = {region->id, key->surface, key->feature, key->epoch, key->delta_epoch};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) hash_word(hash, words[i]);
    hash_volume(hash, &region->volume);
    HASH_NUMBERS(hash, key->profile_version, key->algorithm_version, region->priority,
                 region->passage, region->clearance, region->distance_min, region->distance_max,
                 region->pitch_min, region->pitch_max, region->yaw_min, region->yaw_max,
                 region->shoulder, region->surface, region->cap_material, region->hysteresis,
                 region->transition_time, region->is_stale, region->shot, region->always,
                 region->dependency_count);
    for (uint32_t i = 0; i < region->dependency_count; i++)
        hash_word(hash, region->dependencies[i]);
}

uint64_t dg_affordance_snapshot_hash(const dg_affordance_snapshot *affordance_snapshot,
                                     const dg_space *space) {
    uint64_t hash = 0;
    HASH_NUMBERS(&hash, space->right, space->up, space->forward, space->units_per_meter,
                 affordance_snapshot->cell_count, affordance_snapshot->portal_count,
                 affordance_snapshot->region_count);
    for (uint32_t i = 0; i < affordance_snapshot->cell_count; i++) {
        const dg_cell *cell = &affordance_snapshot->cells[i];
        hash_word(&hash, cell->id);
        hash_volume(&hash, &cell->volume);
        HASH_NUMBERS(&hash, cell->surface, cell->cap_material, cell->body_count);
        for (uint32_t j = 0; j < cell->body_count; j++) hash_word(&hash, cell->bodies[j]);
    }
    for (uint32_t i = 0; i < affordance_snapshot->portal_count; i++) {
        const dg_portal *portal = &affordance_snapshot->portals[i];
        hash_word(&hash, portal->id);
        hash_word(&hash, portal->cells[0]);
        hash_word(&hash, portal->cells[1]);
        HASH_NUMBERS(&hash, HASH_XYZ(portal->center), HASH_XYZ(portal->normal), portal->radius,
                     portal->is_closed);
    }
    for (uint32_t i = 0; i < affordance_snapshot->region_count; i++)
        hash_region(&hash, &affordance_snapshot->regions[i]);
    return hash != 0 ? hash : 1;
}

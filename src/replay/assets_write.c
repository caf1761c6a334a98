#include "replay/assets.h"

// Refers to an earlier definition, or else notes that the caller is about to write one.
static bool refers_back(dg_writer *writer, dg_asset_memory *known, uint64_t hash) {
    for (uint64_t back = 1; back <= known->count && back <= DG_KNOWN_ASSETS; back++) {
        if (known->hashes[(known->count - back) % DG_KNOWN_ASSETS] != hash) continue;
        dg_put_unsigned(writer, DG_FRAME_TAG_EARLIER_ASSET, back);
        return true;
    }
    known->hashes[known->count++ % DG_KNOWN_ASSETS] = hash;
    return false;
}

static uint64_t stir_in(uint64_t hash, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    hash = (hash ^ bits) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

static uint64_t stir_in_corner(uint64_t hash, dg_dvec2 corner) {
    return stir_in(stir_in(hash, corner.x), corner.y);
}

// The game owns its rooms and may change them in place, so they are hashed in every frame.
static uint64_t hash_rooms(const dg_planar_room *rooms, uint32_t count) {
    uint64_t hash = count;
    for (const dg_planar_room *room = rooms; room < rooms + count; room++) {
        hash = stir_in(hash, room->corner_count);
        hash = stir_in_corner(stir_in_corner(hash, room->rect.min), room->rect.max);
        for (uint32_t i = 0; i < room->corner_count; i++)
            hash = stir_in_corner(hash, room->corners[i]);
    }
    return hash;
}

void dg_put_rooms(dg_writer *writer, dg_asset_memory *known, const dg_planar_room *rooms,
                  uint32_t count) {
    if (refers_back(writer, known, hash_rooms(rooms, count))) return;
    size_t start = dg_begin_block(writer, DG_FRAME_TAG_ROOMS);
    for (const dg_planar_room *room = rooms; room < rooms + count; room++) {
        dg_put_struct(writer, DG_ASSET_TAG_ITEM, &dg_room_table, room);
        if (room->corner_count == 0) continue;
        dg_put_block(writer, DG_ASSET_TAG_NUMBERS, room->corners,
                     room->corner_count * sizeof(dg_dvec2), sizeof(double));
    }
    dg_end_block(writer, start);
}

void dg_put_path(dg_writer *writer, dg_asset_memory *known, const dg_path *path) {
    if (refers_back(writer, known, dg_path_revision(path))) return;
    const dg_path_def *def = dg_path_definition(path);
    size_t start = dg_begin_block(writer, DG_FRAME_TAG_PATH);
    dg_put_struct(writer, DG_ASSET_TAG_HEAD, &dg_path_def_table, def);
    for (uint32_t i = 0; i < def->point_count; i++)
        dg_put_struct(writer, DG_ASSET_TAG_ITEM, &dg_path_point_table, &def->points[i]);
    dg_end_block(writer, start);
}

void dg_put_sequence(dg_writer *writer, dg_asset_memory *known, const dg_sequence *sequence) {
    if (refers_back(writer, known, dg_sequence_revision(sequence))) return;
    const dg_sequence_def *def = dg_sequence_definition(sequence);
    size_t start = dg_begin_block(writer, DG_FRAME_TAG_SEQUENCE);
    dg_put_struct(writer, DG_ASSET_TAG_HEAD, &dg_sequence_def_table, def);
    dg_put_block(writer, DG_ASSET_TAG_NUMBERS, def->cuts, def->cut_count * sizeof(double),
                 sizeof(double));
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) {
        const dg_track *track = &def->tracks[id];
        if (track->key_count > 0) dg_put_unsigned(writer, DG_ASSET_TAG_TRACK, (uint64_t)id);
        for (uint32_t i = 0; i < track->key_count; i++)
            dg_put_struct(writer, DG_ASSET_TAG_ITEM, &dg_key_table, &track->keys[i]);
    }
    dg_end_block(writer, start);
}

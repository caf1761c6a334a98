// The large things that a frame points to and that seldom change: rooms, paths and sequences.
#ifndef DG_REPLAY_ASSETS_H
#define DG_REPLAY_ASSETS_H

#include "replay/array.h"
#include "replay/framing.h"
#include "replay/table.h"

#include <dollygrip/sequence.h>

/// The tags inside a definition. A room's corners follow it, and keys follow their track's id.
enum {
    DG_ASSET_TAG_HEAD = 1,
    DG_ASSET_TAG_ITEM = 2,
    DG_ASSET_TAG_NUMBERS = 3,
    DG_ASSET_TAG_TRACK = 4
};

enum { DG_KNOWN_ASSETS = 64 };

/// The hashes of the last definitions that were written, each at its ordinal modulo the size.
typedef struct dg_asset_memory {
    uint64_t hashes[DG_KNOWN_ASSETS];
    /// Set it to 0 to forget them.
    uint64_t count;
} dg_asset_memory;

/// assets_write.c: each writes a frame's entry, which is a definition only if `known` lacks it.
void dg_put_rooms(dg_writer *writer, dg_asset_memory *known, const dg_planar_room *rooms,
                  uint32_t count);
void dg_put_path(dg_writer *writer, dg_asset_memory *known, const dg_path *path);
void dg_put_sequence(dg_writer *writer, dg_asset_memory *known, const dg_sequence *sequence);

/// An asset that has been read. Zero is none.
typedef struct dg_asset {
    dg_path *path;
    dg_sequence *sequence;
    /// The rooms and their corners, or else scratch.
    dg_array items, numbers;
} dg_asset;

/// assets_read.c: makes an asset from a definition. It is to be released even after a fault.
bool dg_take_asset(const dg_entry *definition, const dg_allocator *allocator, dg_asset *out);
void dg_release_asset(dg_asset *asset, const dg_allocator *allocator);

/// tables_assets.c
extern const dg_table dg_room_table, dg_path_def_table, dg_path_point_table;
extern const dg_table dg_sequence_def_table, dg_key_table;

#endif

// The keys of an affordance file. One table a kind of item serves both reading and writing.
#ifndef DG_RIGFILE_AFFORDANCE_KEYS_H
#define DG_RIGFILE_AFFORDANCE_KEYS_H

#include <dollygrip/affordance_file.h>
#include <dollygrip/fields.h>

typedef enum dg_member_type {
    DG_MEMBER_FLOATS,
    DG_MEMBER_DOUBLES,
    DG_MEMBER_IDS,
    DG_MEMBER_UNSIGNED,
    DG_MEMBER_SIGNED,
    DG_MEMBER_WORD,
    DG_MEMBER_FLAG,
    /// Of a dg_volume.
    DG_MEMBER_SECTIONS,
    /// A pointer to any number of ids.
    DG_MEMBER_ID_LIST,
    /// Of a whole dg_affordance.
    DG_MEMBER_DERIVE,
} dg_member_type;

/// A table of these ends with a NULL name.
typedef struct dg_member_key {
    const char *name;
    /// The second is of the uint32_t that counts a list of ids.
    size_t offset, count_offset;
    dg_member_type type;
    /// How many floats, doubles or ids; more than one are a list.
    uint32_t count;
    dg_unit unit;
    bool is_required, is_of_box;
    /// Its three lengths are sizes along the axes, not a position.
    bool is_extent;
    const char *const *words;
} dg_member_key;

extern const dg_member_key DG_SECTION_KEYS[], DG_CELL_KEYS[], DG_PORTAL_KEYS[], DG_REGION_KEYS[];

#endif

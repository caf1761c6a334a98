// What the readers and writers of sections share: their words, units and small values.
#ifndef DG_RIGFILE_KEYS_H
#define DG_RIGFILE_KEYS_H

#include "rigfile/file.h"

/// By their enums, and ending with NULL.
extern const char *const DG_PATH_KIND_WORDS[], *const DG_PATH_FRAME_WORDS[],
                                                   *const DG_INTERPOLATION_WORDS[];

/// The units of a track's values and of its tangents, and how many numbers a tangent has.
typedef struct dg_track_form {
    dg_unit unit, rate_unit;
    uint32_t width, rate_width;
} dg_track_form;

dg_track_form dg_track_form_of(dg_track_id track);

// restate.c converts values from one valid space to another. The core's converter is private to its
// library, and goes through metres, which would round twice. Equal spaces change no bit.

typedef struct dg_space_change {
    const dg_space *from, *to;
} dg_space_change;

/// A length or a speed.
double dg_restate_length(dg_space_change change, double length);

void dg_restate_direction(dg_space_change change, double v[3]);

/// Anything with a direction and a length: a position, an offset or a velocity.
void dg_restate_point(dg_space_change change, double v[3]);

/// A length along each axis, which has no direction.
void dg_restate_extent(dg_space_change change, double v[3]);

/// An angular velocity, or a quaternion's x, y and z. They reverse with the handedness.
void dg_restate_turn(dg_space_change change, double v[3]);

typedef struct dg_key_reader {
    const dg_document *document;
    /// The space of the text, and the one that its points, keys and items are restated in.
    const dg_space *space, *target;
    /// The point or key being read, such as "position[3]", or "".
    char item[DG_ERROR_FIELD_SIZE];
} dg_key_reader;

static inline dg_space_change dg_key_change(const dg_key_reader *reader) {
    return (dg_space_change){reader->space, reader->target};
}

// Each names the item and then `member`, which may be "", in its error.
dg_status dg_key_refuse(const dg_key_reader *reader, const yaml_node_t *node, const char *member,
                        const char *expected);
/// See dg_check_commas_in_list.
dg_status dg_key_check_commas(const dg_key_reader *reader, const yaml_node_t *list,
                              const char *member, size_t count);
dg_status dg_key_read_number(const dg_key_reader *reader, const yaml_node_t *node,
                             const char *member, dg_unit unit, double *out);
/// `count` items of a list, from `first`.
dg_status dg_key_read_run(const dg_key_reader *reader, const yaml_node_t *list, size_t first,
                          size_t count, const char *member, dg_unit unit, double *out);
/// A list of `count` numbers, or for one, the number itself.
dg_status dg_key_read_numbers(const dg_key_reader *reader, const yaml_node_t *node,
                              const char *member, dg_unit unit, uint32_t count, double *out);
/// Gives it in the target space.
dg_status dg_key_read_direction(const dg_key_reader *reader, const dg_entry *entry, dg_vec3 *out);
dg_status dg_key_read_word(const dg_key_reader *reader, const dg_entry *entry,
                           const char *const *words, int32_t *out);
dg_status dg_key_read_flag(const dg_key_reader *reader, const dg_entry *entry, bool *out);

/// `known` lists what may stand there, as in "a path has kind and points".
dg_status dg_key_refuse_unknown(const dg_key_reader *reader, const dg_entry *entry,
                                const char *known);

/// Reads one key of a track, into the target space. `out` comes with the track's interpolation.
dg_status dg_key_read(const dg_key_reader *reader, const yaml_node_t *node, dg_track_id track,
                      dg_key *out);

/// Reads a section that maps names to definitions. Errors gain "the KIND 'NAME': ".
dg_status dg_read_named(const dg_document *document, const yaml_node_t *section, const char *kind,
                        dg_status (*read)(dg_key_reader *, const dg_entry *, dg_rigfile *),
                        dg_rigfile *file);

/// Places an error of the core at the key that it names within a definition.
dg_status dg_blame_named_key(const dg_document *document, const dg_entry *definition,
                             dg_status status);

// value.c: a field's value as YAML. Each type of field has one row there, which serves both ways.

/// Sets a field from a node. A failure is blamed on the node, or the part of it at fault.
dg_status dg_value_read(const dg_document *document, const yaml_node_t *node, const dg_field *field,
                        dg_rig_def *rig);

/// Reads a number, flag or choice that has no length in it, and does not check its range. `field`
/// need not be in the core's table.
dg_status dg_value_read_scalar(const dg_document *document, const yaml_node_t *node,
                               const dg_field *field, double *out);

#endif

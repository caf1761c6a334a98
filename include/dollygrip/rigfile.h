/// @file
/// Rig files: named definitions as YAML or JSON, and single fields as text. This is a separate
/// library, `dollygrip-rigfile`. It allocates with malloc, as libyaml does. Numbers are read and
/// written the same way in every locale, and calls on different objects may run on any threads.
#ifndef DOLLYGRIP_RIGFILE_H
#define DOLLYGRIP_RIGFILE_H

#include "fields.h"
#include "sequence.h"
#include "shots.h"

DG_BEGIN_DECLS

/// The `version` that is written, and the newest that is read.
#define DG_RIGFILE_VERSION 1

/// Beyond these limits a file is refused with DG_ERROR_CAPACITY. An alias counts as a copy of what
/// it names, in bytes, depth and values; a key is a value too.
#define DG_RIGFILE_MAX_BYTES 67108864
#define DG_RIGFILE_MAX_DEPTH 32
#define DG_RIGFILE_MAX_VALUES 3000000
#define DG_RIGFILE_MAX_ANCHORS 256
#define DG_RIGFILE_MAX_RIGS 1024
#define DG_RIGFILE_MAX_TRANSITIONS 1024
#define DG_RIGFILE_MAX_PATHS 1024
#define DG_RIGFILE_MAX_SEQUENCES 1024
/// Of all paths together.
#define DG_RIGFILE_MAX_PATH_POINTS 100000

/// Room for the text of any field, with its terminator.
#define DG_FIELD_TEXT_SIZE 1920

/// What a file holds: valid definitions with different names, all in one space, a table of
/// transitions between them, and prepared paths and sequences.
typedef struct dg_rigfile dg_rigfile;

/// Reads a file for a host with this space (NULL is the default). One that states another `space`
/// is converted to it. It holds at least one rig. A failure leaves `*out` as it was, and a fault in
/// the text is worded "path:line:column: cause". Paths are UTF-8, on Windows too.
DG_API dg_status dg_rigfile_load(dg_rigfile **out, const char *path, const dg_space *space,
                                 dg_error *error);

/// The same from `size` bytes of memory, which need no terminator. `label` stands for the path in
/// messages, and may be NULL.
DG_API dg_status dg_rigfile_parse(dg_rigfile **out, const char *text, size_t size,
                                  const char *label, const dg_space *space, dg_error *error);

/// Makes an empty file, to add to and then write. A NULL space is the default.
DG_API dg_status dg_rigfile_create(dg_rigfile **out, const dg_space *space, dg_error *error);

/// Accepts NULL.
DG_API void dg_rigfile_destroy(dg_rigfile *file);

/// Rigs are numbered from 0 in the file's order. A NULL file has none.
DG_API uint32_t dg_rigfile_rig_count(const dg_rigfile *file);

/// A rig, or NULL past the end. It lives until the file is added to or destroyed.
DG_API const dg_rig_def *dg_rigfile_rig_at(const dg_rigfile *file, uint32_t index);

/// Copies out the rig with this name. The error lists the names that the file has.
DG_API dg_status dg_rigfile_find_rig(const dg_rigfile *file, const char *name, dg_rig_def *out,
                                     dg_error *error);

/// The same, or else the preset with this name, in the file's space. A NULL file gives only the
/// presets, in the default space. The error suggests the nearest name.
DG_API dg_status dg_rigfile_find_rig_or_preset(const dg_rigfile *file, const char *name,
                                               dg_rig_def *out, dg_error *error);

/// Adds a copy of a valid rig, converted to the file's space. Its name must be new to the file,
/// and be UTF-8 that is not empty and has no control characters.
DG_API dg_status dg_rigfile_add_rig(dg_rigfile *file, const dg_rig_def *rig, dg_error *error);

/// The table of transitions in the file's order, as dg_director_set_transitions takes it. It lives
/// until the file is added to or destroyed. A NULL file has no rows.
DG_API uint32_t dg_rigfile_transition_count(const dg_rigfile *file);
DG_API const dg_transition_rule *dg_rigfile_transitions(const dg_rigfile *file);

/// Adds a copy of a valid row. Each of its names is a rig of the file, a preset or "*", and the
/// pair must be new.
DG_API dg_status dg_rigfile_add_transition(dg_rigfile *file, const dg_transition_rule *rule,
                                           dg_error *error);

/// The prepared paths and sequences in the file's order, as a frame lists them. A list lives until
/// the file is added to, and what is in it until the file is destroyed. A NULL file has none.
DG_API uint32_t dg_rigfile_path_count(const dg_rigfile *file);
DG_API const dg_path *const *dg_rigfile_paths(const dg_rigfile *file);
DG_API uint32_t dg_rigfile_sequence_count(const dg_rigfile *file);
DG_API const dg_sequence *const *dg_rigfile_sequences(const dg_rigfile *file);

/// The one with this name, or NULL.
DG_API const dg_path *dg_rigfile_find_path(const dg_rigfile *file, const char *name);
DG_API const dg_sequence *dg_rigfile_find_sequence(const dg_rigfile *file, const char *name);

/// Prepares and adds a definition that is in the file's space. Its name follows the rule for a
/// rig's, and must be new among its own kind.
DG_API dg_status dg_rigfile_add_path(dg_rigfile *file, const dg_path_def *def, dg_error *error);
DG_API dg_status dg_rigfile_add_sequence(dg_rigfile *file, const dg_sequence_def *def,
                                         dg_error *error);

/// Creates a director with the file's table of transitions, all its rigs, and the presets that the
/// table names; dg_director_find_rig gives their ids. It starts on the rig or preset `first_rig`,
/// or with NULL on the file's first. A NULL `config` takes the defaults, and its capacities grow by
/// what the file takes. The director does not keep the file, but frames may list its paths.
DG_API dg_status dg_rigfile_create_director(dg_director **out, const dg_rigfile *file,
                                            const char *first_rig, const dg_director_config *config,
                                            dg_error *error);

/// Writes a file with at least one rig as terminated YAML that states its space. It reads back
/// identically in that space, and converted in any other. `*length` is the text's length without
/// its terminator. A NULL `out` only measures; a `size` that does not exceed the length is
/// DG_ERROR_CAPACITY.
DG_API dg_status dg_rigfile_write(const dg_rigfile *file, char *out, size_t size, size_t *length,
                                  dg_error *error);

/// The same for people to edit: each rig has only the fields that differ from the third-person
/// preset, so the others follow that preset if it is tuned later.
DG_API dg_status dg_rigfile_write_without_defaults(const dg_rigfile *file, char *out, size_t size,
                                                   size_t *length, dg_error *error);

/// Saves dg_rigfile_write's text, whole or not at all. It follows symbolic links, and an old file
/// keeps its permissions. A read-only file, a folder, a pipe or a device is DG_ERROR_IO.
DG_API dg_status dg_rigfile_save(const dg_rigfile *file, const char *path, dg_error *error);

/// Sets one field from a value as a file would spell it, such as "60deg" or "[0, 2m, 0]". As with
/// dg_rig_set, rules between fields wait for dg_rig_validate.
DG_API dg_status dg_rig_set_text(dg_rig_def *rig, const char *name, const char *text,
                                 dg_error *error);

/// Spells one field as the shortest text that dg_rig_set_text reads back to the same value. A value
/// outside the field's range is an error. `size` need never exceed DG_FIELD_TEXT_SIZE.
DG_API dg_status dg_rig_get_text(const dg_rig_def *rig, const char *name, char *out, size_t size,
                                 dg_error *error);

DG_END_DECLS

#endif

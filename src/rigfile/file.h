// What a file holds, and its sections. To add a section, give it a member here, a reader in
// read.c's table and a writer in write.c.
#ifndef DG_RIGFILE_FILE_H
#define DG_RIGFILE_FILE_H

#include "rigfile/document.h"
#include "rigfile/report.h"

#include <dollygrip/rigfile.h>
#include <stdio.h>

struct dg_rigfile {
    /// That of all it holds.
    dg_space space;
    /// That of the text which it was read from.
    dg_space text_space;
    dg_rig_def *rigs;
    uint32_t rig_count, rig_capacity;
    dg_transition_rule *transitions;
    uint32_t transition_count;
    dg_path **paths;
    dg_sequence **sequences;
    uint32_t path_count, sequence_count;
};

/// Checks a name that a file is to hold. It need not be terminated within DG_NAME_SIZE.
dg_status dg_rigfile_check_name(const char *name);

dg_status dg_rigfile_check_has_rigs(const dg_rigfile *file);
dg_status dg_rigfile_check_count(const char *section, size_t count, size_t most);

/// Reads the `rigs` section.
dg_status dg_rigfile_read_rigs(const dg_document *document, const yaml_node_t *node,
                               dg_rigfile *file);

/// Read the `paths` and `sequences` sections.
dg_status dg_rigfile_read_paths(const dg_document *document, const yaml_node_t *node,
                                dg_rigfile *file);
dg_status dg_rigfile_read_sequences(const dg_document *document, const yaml_node_t *node,
                                    dg_rigfile *file);

/// Checks the `from` or `to` of a transition; `member` says which.
dg_status dg_rigfile_check_end(const dg_rigfile *file, const char *member, const char *name);

/// The index of the row for this rule's pair of names, or else the number of rows.
uint32_t dg_rigfile_find_pair(const dg_rigfile *file, const dg_transition_rule *rule);

// write.c: growing text. After a failure it ignores what it is given, so only the end is checked.

typedef struct dg_writer {
    char *text;
    size_t length, capacity;
    dg_status status;
} dg_writer;

void dg_put(dg_writer *out, const char *text);
/// For words and numbers: the result is cut off at 255 bytes.
DG_PRINTF(2) void dg_put_format(dg_writer *out, const char *format, ...);
void dg_put_quoted(dg_writer *out, const char *name);

/// These end a writer as dg_rigfile_write and dg_rigfile_save describe, and free its text.
dg_status dg_writer_hand_over(dg_writer written, char *out, size_t size, size_t *length);
dg_status dg_writer_save(dg_writer written, const char *path);

/// The file's paths and sequences.
void dg_put_tracks(dg_writer *out, const dg_rigfile *file);

/// disk.c: opens a file to read, or sets errno. Paths are UTF-8 on Windows too.
FILE *dg_open_file(const char *path);

/// disk.c: replaces a file whole or not at all, which standard C cannot do. It writes a draft
/// beside the file that `path` leads to, gives it that file's permissions, and renames it once it
/// is on the disk. Returns NULL, or why it has failed.
const char *dg_replace_file(const char *path, const char *bytes, size_t size);

// stated_space.c: the `space` key of rig files and affordance files.

/// Checks a space, of which NULL is the default.
dg_status dg_check_stated_space(const dg_space *space);

/// The space that a document's values are in: the one that it states, or else the reader's.
dg_status dg_read_stated_space(const dg_document *document, const dg_space *readers, dg_space *out);

/// Writes the key's whole line.
void dg_put_stated_space(dg_writer *out, const dg_space *space);

#endif

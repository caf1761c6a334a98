// Writes a file: with every field that each rig reads, so that its cameras do not depend on how
// presets are tuned, or briefly.
#include "rigfile/file.h"
#include "rigfile/number.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void put_bytes(dg_writer *out, const char *bytes, size_t count) {
    if (out->status != DG_OK) return;
    if (out->length + count >= out->capacity) {
        size_t capacity = 2 * (out->length + count + 1);
        char *larger = realloc(out->text, capacity);
        if (!larger) {
            out->status = dg_report_memory();
            return;
        }
        out->text = larger;
        out->capacity = capacity;
    }
    memcpy(out->text + out->length, bytes, count);
    out->length += count;
    out->text[out->length] = '\0';
}

void dg_put(dg_writer *out, const char *text) { put_bytes(out, text, strlen(text)); }

void dg_put_format(dg_writer *out, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    dg_put(out, text);
}

// Always quoted, so that no reader takes a name such as `true` or `1.10` for anything but text.
void dg_put_quoted(dg_writer *out, const char *name) {
    // An escape takes at most four bytes for each byte of the name.
    unsigned char quoted[4 * DG_NAME_SIZE + 16];
    size_t length = 0;
    yaml_emitter_t emitter;
    yaml_document_t document;
    bool done = yaml_emitter_initialize(&emitter);
    if (done && yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1)) {
        yaml_emitter_set_output_string(&emitter, quoted, sizeof quoted, &length);
        yaml_emitter_set_unicode(&emitter, 1);
        yaml_emitter_set_width(&emitter, -1);
        done = yaml_document_add_scalar(&document, NULL, (const yaml_char_t *)name, -1,
                                        YAML_DOUBLE_QUOTED_SCALAR_STYLE) &&
               yaml_emitter_dump(&emitter, &document);
        yaml_document_delete(&document);
    }
    yaml_emitter_delete(&emitter);
    if (done && length > 0) {
        put_bytes(out, (const char *)quoted, length - strlen("\n"));
    } else if (out->status == DG_OK) {
        out->status = dg_report_memory();
    }
}

// The length of "lens." in "lens.fov_y"; 0 for a field outside any group.
static size_t group_length(const char *name) {
    const char *dot = strchr(name, '.');
    return dot ? (size_t)(dot - name) + 1 : 0;
}

static bool share_a_group(const char *a, const char *b) {
    return group_length(a) > 0 && strncmp(a, b, group_length(a)) == 0;
}

static void spell_field(dg_writer *out, const dg_rig_def *rig, const char *name,
                        char text[DG_FIELD_TEXT_SIZE]) {
    if (out->status == DG_OK)
        out->status = dg_rig_get_text(rig, name, text, DG_FIELD_TEXT_SIZE, NULL);
}

typedef struct written_rig {
    const dg_rig_def *rig;
    /// What the reader starts from, and so gives a field that is left out.
    dg_rig_def base;
    bool is_brief;
} written_rig;

static void put_field(dg_writer *out, const written_rig *written, const dg_field *field) {
    const char *name = field->name;
    char value[DG_FIELD_TEXT_SIZE] = "", inherited[DG_FIELD_TEXT_SIZE] = "";
    spell_field(out, written->rig, name, value);
    if (written->is_brief || !dg_rig_reads_field(written->rig, field))
        spell_field(out, &written->base, name, inherited);
    if (strcmp(value, inherited) == 0) return;
    dg_put_format(out, "%s%s: ", group_length(name) > 0 ? "      " : "    ",
                  name + group_length(name));
    dg_put(out, value);
    dg_put(out, "\n");
}

static bool opens_its_group(uint32_t index) {
    for (uint32_t i = 0; i < index; i++) {
        if (share_a_group(dg_field_at(index)->name, dg_field_at(i)->name)) return false;
    }
    return true;
}

// A group is written once, even if its rows lie apart in the table.
static void put_group(dg_writer *out, const written_rig *written, uint32_t first) {
    const char *first_name = dg_field_at(first)->name;
    size_t start = out->length;
    dg_put_format(out, "    %.*s:\n", (int)group_length(first_name) - 1, first_name);
    size_t heading_end = out->length;
    for (uint32_t i = first; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        if (share_a_group(first_name, field->name)) put_field(out, written, field);
    }
    if (out->status != DG_OK || out->length > heading_end) return;
    out->length = start; // A group without fields needs no heading.
    out->text[start] = '\0';
}

static void put_rig(dg_writer *out, const dg_rig_def *rig, bool is_brief) {
    written_rig written = {rig, dg_rig_preset(DG_PRESET_THIRD_PERSON, &rig->space), is_brief};
    dg_put(out, "  ");
    dg_put_quoted(out, rig->name);
    dg_put(out, is_brief ? ":\n    preset: third-person\n" : ":\n");
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        if (group_length(field->name) == 0) {
            put_field(out, &written, field);
        } else if (opens_its_group(i)) {
            put_group(out, &written, i);
        }
    }
}

static void put_transition(dg_writer *out, const dg_transition_rule *rule) {
    const dg_transition *transition = &rule->transition;
    char duration[DG_QUANTITY_SIZE];
    dg_quantity_format(transition->duration, DG_UNIT_TIME, true, duration);
    dg_put(out, "  - from: ");
    dg_put_quoted(out, rule->from);
    dg_put(out, "\n    to: ");
    dg_put_quoted(out, rule->to);
    dg_put_format(out, "\n    duration: %s\n", duration);
    dg_put_format(out, "    easing: %s\n", dg_easing_name(transition->easing));
    dg_put_format(out, "    path: %s\n", dg_blend_path_name(transition->path));
    dg_put_format(out, "    clock: %s\n", dg_clock_name(transition->clock));
    dg_put_format(out, "    handover: %s\n", dg_handover_name(transition->handover));
    dg_put_format(out, "    keep_velocity: %s\n", transition->keep_velocity ? "true" : "false");
}

// The caller frees the text, after a failure too.
static dg_writer write_text(const dg_rigfile *file, bool is_brief) {
    dg_writer out = {.status = dg_rigfile_check_has_rigs(file)};
    if (out.status != DG_OK) return out;
    dg_put_format(&out, "version: %d\n", DG_RIGFILE_VERSION);
    dg_put_stated_space(&out, &file->space);
    dg_put(&out, "rigs:\n");
    for (uint32_t i = 0; i < file->rig_count; i++) put_rig(&out, &file->rigs[i], is_brief);
    if (file->transition_count > 0) dg_put(&out, "transitions:\n");
    for (uint32_t i = 0; i < file->transition_count; i++) {
        put_transition(&out, &file->transitions[i]);
    }
    dg_put_tracks(&out, file);
    // What could not be read back is not written.
    if (out.status == DG_OK) out.status = dg_document_check_size(out.text, out.length);
    return out;
}

dg_status dg_writer_hand_over(dg_writer written, char *out, size_t size, size_t *length) {
    dg_status status = dg_is_null("length", length) ? DG_ERROR_ARGUMENT : written.status;
    if (status == DG_OK && out && written.length >= size) {
        dg_report_about(DG_ERROR_CAPACITY, "size", "the text needs %zu bytes", written.length + 1);
        status = DG_ERROR_CAPACITY;
    }
    if (status == DG_OK && out) memcpy(out, written.text, written.length + 1);
    if (status == DG_OK) *length = written.length;
    free(written.text);
    return status;
}

dg_status dg_rigfile_write(const dg_rigfile *file, char *out, size_t size, size_t *length,
                           dg_error *error) {
    return dg_end_call(error, dg_writer_hand_over(write_text(file, false), out, size, length));
}

dg_status dg_rigfile_write_without_defaults(const dg_rigfile *file, char *out, size_t size,
                                            size_t *length, dg_error *error) {
    return dg_end_call(error, dg_writer_hand_over(write_text(file, true), out, size, length));
}

dg_status dg_writer_save(dg_writer written, const char *path) {
    const char *cause = written.status ? NULL : dg_replace_file(path, written.text, written.length);
    free(written.text);
    if (!cause) return written.status;
    dg_report_about(DG_ERROR_IO, "path", "%s", cause);
    dg_report_source(path);
    return DG_ERROR_IO;
}

dg_status dg_rigfile_save(const dg_rigfile *file, const char *path, dg_error *error) {
    if (dg_is_null("path", path)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    return dg_end_call(error, dg_writer_save(write_text(file, false), path));
}

#include "io/obj.h"

#include "io/level.h"
#include "io/number.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t"
/// A vertex's index is split over two floats, since one cannot count past 2^24.
#define INDEX_BASE 65536
/// Assimp triangulates a face in quadratic time.
#define MAX_CORNERS 4096

enum { OBJ_OBJECT, OBJ_GROUP, OBJ_MATERIAL, OBJ_NAMES };

typedef struct obj_reader {
    const char *path;
    plain_obj *out;
    FILE *stream;
    size_t line;
    /// Where strtok_r has got to in the line.
    char *words;
    long vertex_count, vertex_capacity;
    /// A face may come before its vertices, so the highest index is checked at the end.
    long highest_index;
    size_t highest_index_line;
    const pattern_list *protects;
    /// The patterns that match each of the names in force.
    uint64_t matches[OBJ_NAMES];
    bool last_face_is_protected;
} obj_reader;

static char *next_word(obj_reader *from) { return strtok_r(NULL, SPACES, &from->words); }

static bool keep_vertex(obj_reader *from, dg_dvec3 vertex, failure *why) {
    if (from->vertex_count == from->vertex_capacity) {
        long capacity = from->vertex_capacity ? 2 * from->vertex_capacity : 1024;
        dg_dvec3 *grown = realloc(from->out->vertices, (size_t)capacity * sizeof *grown);
        if (!grown) return fail_errno(why, from->path, "read");
        from->out->vertices = grown;
        from->vertex_capacity = capacity;
    }
    long index = from->vertex_count++;
    from->out->vertices[index] = vertex;
    dg_dvec3 origin = level_cell(from->out->vertices[0]);
    fprintf(from->stream, "v %.9g %.9g %.9g %ld %ld 0\n", vertex.x - origin.x, vertex.y - origin.y,
            vertex.z - origin.z, index / INDEX_BASE, index % INDEX_BASE);
    return true;
}

dg_dvec3 obj_vertex(const plain_obj *from, float red, float green) {
    return from->vertices[(size_t)red * INDEX_BASE + (size_t)green];
}

static bool restate_vertex(obj_reader *from, failure *why) {
    double xyz[3];
    for (int i = 0; i < 3; i++) {
        char *word = next_word(from);
        if (!word) return fail(why, "%s:%zu: a vertex needs x, y and z", from->path, from->line);
        char *decimal_comma = strchr(word, ',');
        if (decimal_comma && !strchr(word, '.')) *decimal_comma = '.';
        if (!number_parse(word, &xyz[i]))
            return fail(why, "%s:%zu: \"%s\" is not a plain, finite number", from->path, from->line,
                        word);
    }
    return keep_vertex(from, (dg_dvec3){xyz[0], xyz[1], xyz[2]}, why);
}

/// The name is the rest of the line, and a group's line may also list several.
static void note_name(obj_reader *from, int kind) {
    char *name = strtok_r(NULL, "", &from->words);
    from->matches[kind] = name ? patterns_matching(from->protects, g_strstrip(name)) : 0;
    if (!name || kind != OBJ_GROUP) return;
    for (const char *word = strtok_r(name, SPACES, &from->words); word; word = next_word(from))
        from->matches[kind] |= patterns_matching(from->protects, word);
}

static void restate_group(obj_reader *from) {
    uint64_t matches =
        from->matches[OBJ_OBJECT] | from->matches[OBJ_GROUP] | from->matches[OBJ_MATERIAL];
    from->out->matched |= matches;
    if ((matches != 0) == from->last_face_is_protected) return;
    from->last_face_is_protected = matches != 0;
    fprintf(from->stream, "g %s\n", matches ? PROTECTED_GROUP : "cuttable");
}

static bool restate_face(obj_reader *from, failure *why) {
    restate_group(from);
    fputc('f', from->stream);
    size_t corners = 0;
    for (const char *word = next_word(from); word; word = next_word(from), corners++) {
        char *end = NULL;
        long index = strtol(word, &end, 10);
        if (index < 0) index += from->vertex_count + 1;
        if (index <= 0 || (*end != '\0' && *end != '/'))
            return fail(why, "%s:%zu: there is no vertex \"%s\"", from->path, from->line, word);
        if (index > from->highest_index) {
            from->highest_index = index;
            from->highest_index_line = from->line;
        }
        fprintf(from->stream, " %ld", index);
    }
    fputc('\n', from->stream);
    if (corners < 3) return fail(why, "%s:%zu: a face needs three corners", from->path, from->line);
    if (corners > MAX_CORNERS)
        return fail(why, "%s:%zu: a face has more than %d corners", from->path, from->line,
                    MAX_CORNERS);
    from->out->triangle_count += corners - 2;
    return from->out->triangle_count <= LEVEL_MAX_TRIANGLES ||
           level_fail_too_large(from->path, why);
}

static bool restate_line(obj_reader *from, char *line, failure *why) {
    // Files that were joined end to end have a mark at the start of each.
    if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    line[strcspn(line, "#")] = '\0';
    for (char *space = line; (space = strstr(space, NO_BREAK_SPACE));)
        memset(space, ' ', strlen(NO_BREAK_SPACE));
    const char *keyword = strtok_r(line, SPACES, &from->words);
    if (keyword && strcasecmp(keyword, "v") == 0) return restate_vertex(from, why);
    if (keyword && strcasecmp(keyword, "f") == 0) return restate_face(from, why);
    if (keyword && strcasecmp(keyword, "g") == 0) note_name(from, OBJ_GROUP);
    if (keyword && strcasecmp(keyword, "usemtl") == 0) note_name(from, OBJ_MATERIAL);
    if (keyword && strcasecmp(keyword, "o") == 0) {
        note_name(from, OBJ_OBJECT);
        from->matches[OBJ_GROUP] = 0;
    }
    return true;
}

/// Ends the line that starts at `line`, and returns the next. A final backslash joins the two,
/// except in a comment.
static char *cut_line(char *line, size_t *lines_passed) {
    for (char *start = line;;) {
        size_t length = strcspn(start, "\r\n");
        char *end = start + length, *next = end + (*end != '\0') + (strncmp(end, "\r\n", 2) == 0);
        ++*lines_passed;
        if (length == 0 || end[-1] != '\\' || memchr(start, '#', length)) {
            *end = '\0';
            return next;
        }
        memset(end - 1, ' ', (size_t)(next - end) + 1);
        start = next;
    }
}

static bool restate_text(obj_reader *from, char *text, failure *why) {
    while (*text) {
        char *line = text;
        text = cut_line(line, &from->line);
        if (!restate_line(from, line, why)) return false;
    }
    return from->highest_index <= from->vertex_count ||
           fail(why, "%s:%zu: there is no vertex %ld; the file has %ld", from->path,
                from->highest_index_line, from->highest_index, from->vertex_count);
}

static bool read_text(const char *path, char **text, failure *why) {
    FILE *file = fopen(path, "rb");
    if (!file) return fail_errno(why, path, "open");
    size_t capacity = 0;
    bool ok = getdelim(text, &capacity, '\0', file) > 0 || fail_errno(why, path, "read");
    if (ok && getc(file) != EOF)
        ok = fail(why, "%s: this is UTF-16 or not text at all; save it in UTF-8", path);
    if (ok && ferror(file)) ok = fail_errno(why, path, "read");
    fclose(file);
    return ok;
}

bool obj_restate(plain_obj *out, const char *path, const pattern_list *protects, failure *why) {
    *out = (plain_obj){0};
    obj_reader reader = {.path = path,
                         .out = out,
                         .protects = protects,
                         .stream = open_memstream(&out->text, &out->size)};
    if (!reader.stream) return fail_errno(why, path, "read");
    char *text = NULL;
    bool ok = read_text(path, &text, why) && text && restate_text(&reader, text, why);
    free(text);
    bool whole = !ferror(reader.stream);
    whole = fclose(reader.stream) == 0 && whole;
    return ok && (whole || fail_errno(why, path, "read"));
}

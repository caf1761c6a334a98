// Reads dg_rig_def out of the public headers, and holds the field table to it.
#define _POSIX_C_SOURCE 200809L

#include "support/check.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

enum { NAME_SIZE = 128, MAX_MEMBERS = 1024 };

typedef struct member {
    char name[NAME_SIZE], type[NAME_SIZE];
} member;

static char headers[1 << 20];
static member members[MAX_MEMBERS];
static size_t member_count;

static void read_headers_without_comments(void) {
    glob_t found;
    CHECK(glob(DG_HEADERS "/*.h", 0, NULL, &found) == 0);
    char *end = headers;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "r");
        cr_assert_not_null(file);
        while (fgets(end, (int)(headers + sizeof headers - end), file)) {
            char *comment = strstr(end, "//");
            end = comment ? comment : end + strlen(end);
        }
        (void)fclose(file);
    }
    *end = '\0';
    globfree(&found);
}

// Appends the members of a struct, named after `prefix`. False if there is no such struct.
static bool add_members(const char *type, const char *prefix) {
    char text[8192];
    (void)snprintf(text, sizeof text, "typedef struct %s {", type);
    const char *body = strstr(headers, text);
    if (!body) return false;
    body += strlen(text);
    (void)snprintf(text, sizeof text, "%.*s", (int)strcspn(body, "}"), body);

    char *statements = NULL;
    for (char *s = strtok_r(text, ";", &statements); s; s = strtok_r(NULL, ";", &statements)) {
        char *words = NULL;
        const char *member_type = strtok_r(s, " \n", &words);
        for (const char *name; member_type && (name = strtok_r(NULL, " \n,", &words));) {
            CHECK(member_count < MAX_MEMBERS);
            member *added = &members[member_count++];
            (void)snprintf(added->name, NAME_SIZE, "%.60s%s%.60s", prefix, *prefix ? "." : "",
                           name);
            (void)snprintf(added->type, NAME_SIZE, "%s", member_type);
        }
    }
    return true;
}

// Any type that is not listed is a group, or else one of the enums.
static dg_field_type type_for(const char *c_type) {
    static const char *const C_TYPES[] = {
        [DG_FIELD_FLOAT] = "float",
        [DG_FIELD_BOOL] = "bool",
        [DG_FIELD_CHOICE] = "",
        [DG_FIELD_MASK] = "uint32_t",
        [DG_FIELD_VECTOR] = "dg_vec3",
        [DG_FIELD_POINT] = "dg_dvec3",
        [DG_FIELD_CURVE] = "dg_curve",
        [DG_FIELD_WEIGHTED_POINTS] = "dg_weighted_points",
        [DG_FIELD_NAME] = "char",
        [DG_FIELD_RECTANGLES] = "dg_rectangles",
        [DG_FIELD_POLYGON] = "dg_polygon",
    };
    for (size_t i = 0; i < sizeof C_TYPES / sizeof *C_TYPES; i++) {
        if (strcmp(c_type, C_TYPES[i]) == 0) return (dg_field_type)i;
    }
    return DG_FIELD_CHOICE;
}

Test(members, every_member_of_a_definition_has_one_row_of_its_own_type) {
    read_headers_without_comments();
    CHECK(add_members("dg_rig_def", ""));
    uint32_t tunables = 0;
    for (size_t i = 0; i < member_count; i++) {
        member m = members[i];
        if (strcmp(m.name, "name[DG_NAME_SIZE]") == 0 || strcmp(m.name, "space") == 0) continue;
        dg_field_type type = type_for(m.type);
        char *room = strstr(m.name, "[DG_NAME_SIZE]");
        CHECK((type == DG_FIELD_NAME) == (room != NULL));
        if (room) *room = '\0';
        if (type == DG_FIELD_CHOICE && add_members(m.type, m.name)) continue;

        const dg_field *field = NULL;
        if (dg_field_find(m.name, &field, NULL) != DG_OK) {
            cr_assert_fail("%s has no row", m.name);
        } else if (field->type != type ||
                   (type == DG_FIELD_CHOICE && strncmp(m.type, "dg_", 3) != 0)) {
            cr_assert_fail("the row of %s does not suit a %s", m.name, m.type);
        }
        tunables++;
    }
    CHECK_NEAR(dg_field_count(), tunables, 0);
}

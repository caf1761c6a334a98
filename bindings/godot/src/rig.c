// DollyRig: a resource whose properties are the rows of the field table. It is stored as a preset
// and the fields that differ from it, spelt as in a rig file.
#include "engine.h"

#include <ctype.h>
#include <dollygrip/rigfile.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PROPERTY_NAME_SIZE = 64, HINT_SIZE = 1024 };

// Resources may be loaded on several threads.
static atomic_uint_fast64_t last_revision;

static void start_rig(void *self) {
    rig_resource *rig = self;
    rig->def = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rig->revision = ++last_revision;
}

static void replace_def(rig_resource *rig, const dg_rig_def *def) {
    bool has_other_fields = def->recipe != rig->def.recipe;
    rig->def = *def;
    rig->revision = ++last_revision;
    if (has_other_fields) call_object(&rig->base, "notify_property_list_changed");
    call_object(&rig->base, "emit_changed");
}

/// A list is edited as text.
static char letter_of(const dg_field *field) {
    switch (field->type) {
    case DG_FIELD_FLOAT: return 'f';
    case DG_FIELD_BOOL: return 'b';
    case DG_FIELD_CHOICE:
    case DG_FIELD_MASK: return 'i';
    case DG_FIELD_VECTOR:
    case DG_FIELD_POINT: return '3';
    default: return 's';
    }
}

static void name_property(const dg_field *field, char out[PROPERTY_NAME_SIZE]) {
    snprintf(out, PROPERTY_NAME_SIZE, "%s", field->name);
    char *dot = strchr(out, '.');
    if (dot) *dot = '_';
}

static const dg_field *field_named(const void *property) {
    char *wanted = utf8_of_name(property), name[PROPERTY_NAME_SIZE];
    const dg_field *field = NULL;
    for (uint32_t i = 0; (field = dg_field_at(i)); i++) {
        name_property(field, name);
        if (strcmp(name, wanted) == 0) break;
    }
    free(wanted);
    return field;
}

static void read_field(const dg_rig_def *def, const dg_field *field, void *result) {
    char spelt[DG_FIELD_TEXT_SIZE] = "";
    double numbers[DG_FIELD_MAX_NUMBERS] = {0};
    (void)dg_rig_get_numbers(def, field->name, numbers, &(uint32_t){0}, NULL);
    switch (letter_of(field)) {
    case 'f': RESULT(double) = numbers[0]; break;
    case 'b': RESULT(uint8_t) = numbers[0] != 0; break;
    case 'i': RESULT(int64_t) = (int64_t)numbers[0]; break;
    case '3': RESULT(dg_vec3) = vector_of((dg_dvec3){numbers[0], numbers[1], numbers[2]}); break;
    default:
        (void)dg_rig_get_text(def, field->name, spelt, sizeof spelt, NULL);
        give_string(result,
                    field->type == DG_FIELD_NAME ? (const char *)def + field->offset : spelt);
    }
}

// An animation may overshoot, so a number is held to its range.
static dg_status write_field(dg_rig_def *def, const dg_field *field, const void *const *args) {
    if (letter_of(field) == 'b') return dg_rig_set(def, field->name, ARG(uint8_t, 1), NULL);
    if (letter_of(field) == 'i') return dg_rig_set(def, field->name, (double)ARG(int64_t, 1), NULL);
    if (letter_of(field) == 'f') {
        double value = ARG(double, 1);
        value = value < field->min ? field->min : value;
        return dg_rig_set(def, field->name, value > field->max ? field->max : value, NULL);
    }
    if (letter_of(field) == '3') {
        dg_vec3 v = ARG(dg_vec3, 1);
        return dg_rig_set_numbers(def, field->name, (double[]){v.x, v.y, v.z}, 3, NULL);
    }
    char *spelt = utf8_of_string(args[1]);
    dg_status status = field->type == DG_FIELD_NAME
                           ? dg_rig_set_string(def, field->name, spelt, NULL)
                           : dg_rig_set_text(def, field->name, spelt, NULL);
    free(spelt);
    return status;
}

/// The field of an indexed property, if it is of this type.
static const dg_field *field_at(const void *const *args, char letter) {
    const dg_field *field = dg_field_at((uint32_t)ARG(int64_t, 0));
    return field && letter_of(field) == letter ? field : NULL;
}

static void set_typed(rig_resource *rig, const void *const *args, char letter) {
    const dg_field *field = field_at(args, letter);
    dg_rig_def def = rig->def;
    if (!field) return;
    if (write_field(&def, field, args) == DG_OK)
        replace_def(rig, &def);
    else
        print_error(dg_last_error()->message);
}

#define ACCESSORS(name, letter)                                                                    \
    METHOD(set_##name) { set_typed(self, args, letter); }                                          \
    METHOD(get_##name) {                                                                           \
        const dg_field *field = field_at(args, letter);                                            \
        if (field) read_field(&((rig_resource *)self)->def, field, result);                        \
    }
ACCESSORS(float, 'f')
ACCESSORS(bool, 'b')
ACCESSORS(int, 'i')
ACCESSORS(vector, '3')
ACCESSORS(text, 's')

METHOD(get_preset) { give_string(result, dg_preset_name(((rig_resource *)self)->preset)); }

METHOD(set_preset) {
    rig_resource *rig = self;
    char *name = utf8_of_string(args[0]);
    if (dg_preset_find(name, &rig->preset, NULL) == DG_OK) {
        dg_rig_def def = dg_rig_preset(rig->preset, NULL);
        replace_def(rig, &def);
    } else {
        print_error(dg_last_error()->message);
    }
    free(name);
}

static bool differs_from_preset(const rig_resource *rig, const dg_field *field, char *spelt) {
    char stock[DG_FIELD_TEXT_SIZE] = "";
    dg_rig_def preset = dg_rig_preset(rig->preset, NULL);
    (void)dg_rig_get_text(&preset, field->name, stock, sizeof stock, NULL);
    return dg_rig_get_text(&rig->def, field->name, spelt, DG_FIELD_TEXT_SIZE, NULL) == DG_OK &&
           strcmp(spelt, stock) != 0;
}

METHOD(get_changes) {
    char *lines = resized(NULL, 1), spelt[DG_FIELD_TEXT_SIZE];
    size_t length = 0;
    lines[0] = '\0';
    const dg_field *field = NULL;
    for (uint32_t i = 0; (field = dg_field_at(i)); i++) {
        if (!differs_from_preset(self, field, spelt)) continue;
        lines = resized(lines, length + strlen(field->name) + strlen(spelt) + sizeof ": \n");
        length += (size_t)sprintf(lines + length, "%s: %s\n", field->name, spelt);
    }
    give_string(result, lines);
    free(lines);
}

METHOD(set_changes) {
    rig_resource *rig = self;
    dg_rig_def def = dg_rig_preset(rig->preset, NULL);
    char *lines = utf8_of_string(args[0]);
    for (char *line = lines, *next = NULL; *line; line = next) {
        size_t length = strcspn(line, "\r\n"), name_length = strcspn(line, ":\r\n");
        next = line + length + (line[length] != '\0');
        line[length] = line[name_length] = '\0';
        const char *value = name_length < length ? line + name_length + 1 : "";
        if (length > 0 && dg_rig_set_text(&def, line, value, NULL) != DG_OK)
            print_error(dg_last_error()->message);
    }
    free(lines);
    replace_def(rig, &def);
}

static void give_outcome(void *result, dg_status status) {
    give_string(result, status == DG_OK ? "" : dg_last_error()->message);
}

METHOD(get_problem) { give_outcome(result, dg_rig_validate(&((rig_resource *)self)->def, NULL)); }

// A camera asks in every frame. The recipe is the table's first row.
METHOD(get_recipe_name) {
    give_string(result, dg_field_at(0)->choices[((rig_resource *)self)->def.recipe]);
}

METHOD(set_field) {
    rig_resource *rig = self;
    dg_rig_def def = rig->def;
    char *name = utf8_of_string(args[0]), *value = utf8_of_string(args[1]);
    dg_status status = dg_rig_set_text(&def, name, value, NULL);
    give_outcome(result, status);
    if (status == DG_OK) replace_def(rig, &def);
    free(name);
    free(value);
}

METHOD(read_rig_file) {
    char *file_text = utf8_of_string(args[0]), *label = utf8_of_string(args[1]);
    char *name = utf8_of_string(args[2]);
    dg_rigfile *file = NULL;
    dg_rig_def def;
    dg_status status = dg_rigfile_parse(&file, file_text, strlen(file_text), label, NULL, NULL);
    if (status == DG_OK)
        status =
            dg_rigfile_find_rig(file, *name ? name : dg_rigfile_rig_at(file, 0)->name, &def, NULL);
    give_outcome(result, status);
    if (status == DG_OK) replace_def(self, &def);
    dg_rigfile_destroy(file);
    free(file_text);
    free(label);
    free(name);
}

METHOD(write_rig_file) {
    dg_rigfile *file = NULL;
    size_t length = 0;
    dg_status status = dg_rigfile_create(&file, NULL, NULL);
    if (status == DG_OK) status = dg_rigfile_add_rig(file, &((rig_resource *)self)->def, NULL);
    if (status == DG_OK) status = dg_rigfile_write_without_defaults(file, NULL, 0, &length, NULL);
    char *written = resized(NULL, length + 1);
    if (status == DG_OK)
        status = dg_rigfile_write_without_defaults(file, written, length + 1, &length, NULL);
    give_string(result, status == DG_OK ? written : "");
    free(written);
    dg_rigfile_destroy(file);
}

static GDExtensionBool hide_unread_field(void *self, GDExtensionPropertyInfo *property) {
    const dg_field *field = field_named(property->name);
    if (!field || dg_rig_reads_field(&((rig_resource *)self)->def, field)) return false;
    property->usage = 0;
    return true;
}

static GDExtensionBool can_revert_field(UNUSED void *self, const void *name) {
    return field_named(name) != NULL;
}

static GDExtensionBool get_presets_field(void *self, const void *name, void *result) {
    const dg_field *field = field_named(name);
    if (!field) return false;
    dg_rig_def preset = dg_rig_preset(((rig_resource *)self)->preset, NULL);
    variant value = {0};
    read_field(&preset, field, &value);
    give_variant(result, letter_of(field), &value);
    return true;
}

static void append_choice(char hint[HINT_SIZE], const char *choice) {
    size_t length = strlen(hint);
    snprintf(hint + length, HINT_SIZE - length, length ? ",%s" : "%s", choice);
}

static uint32_t hint_for(const dg_field *field, char hint[HINT_SIZE]) {
    static const char *const UNITS[] = {[DG_UNIT_NONE] = "",
                                        [DG_UNIT_LENGTH] = ",suffix:m",
                                        [DG_UNIT_SPEED] = ",suffix:m/s",
                                        [DG_UNIT_TIME] = ",suffix:s",
                                        [DG_UNIT_ANGLE] = ",radians_as_degrees",
                                        [DG_UNIT_ANGULAR_SPEED] = ",radians_as_degrees,suffix:°/s",
                                        [DG_UNIT_FREQUENCY] = ",suffix:Hz"};
    hint[0] = '\0';
    for (uint32_t i = 0; i < field->choice_count; i++) append_choice(hint, field->choices[i]);
    if (field->type == DG_FIELD_CHOICE) return HINT_ENUM;
    if (field->type == DG_FIELD_MASK) return HINT_PHYSICS_LAYERS;
    if (letter_of(field) != 'f' && letter_of(field) != '3') return HINT_NONE;
    bool is_angle = field->unit == DG_UNIT_ANGLE || field->unit == DG_UNIT_ANGULAR_SPEED;
    double scale = is_angle ? 180 / DG_PI : 1, low = scale * field->min, high = scale * field->max;
    // Steps count from the least value, so that is rounded to one. Whole numbers know no locale.
    snprintf(hint, HINT_SIZE, "%.0fe-3,%.0fe-3,0.001%s%s", 1000 * low, 1000 * high,
             high - low > (is_angle ? 721 : 16) ? ",hide_control" : "", UNITS[field->unit]);
    return HINT_RANGE;
}

static void add_group_of(const dg_field *field, size_t length) {
    char label[PROPERTY_NAME_SIZE], prefix[PROPERTY_NAME_SIZE];
    snprintf(prefix, sizeof prefix, "%.*s_", (int)length, field->name);
    snprintf(label, sizeof label, "%.*s", (int)length, field->name);
    for (size_t i = 0; i < length; i++) {
        if (label[i] == '_') label[i] = ' ';
        if (i == 0 || label[i - 1] == ' ') label[i] = (char)toupper(label[i]);
    }
    add_property_group(&RIG_CLASS, label, prefix);
}

static void add_rig_properties(void) {
    char hint[HINT_SIZE] = "", name[PROPERTY_NAME_SIZE];
    for (dg_preset i = 0; i < dg_preset_count(); i++) append_choice(hint, dg_preset_name(i));
    add_property(&RIG_CLASS, &(property_def){"preset", "set_preset", "get_preset", 's', HINT_ENUM,
                                             USAGE_STORAGE | USAGE_EDITOR, hint, -1});
    add_property(&RIG_CLASS, &(property_def){"changes", "set_changes", "get_changes", 's',
                                             HINT_NONE, USAGE_STORAGE, "", -1});
    const dg_field *field = NULL;
    for (uint32_t i = 0; (field = dg_field_at(i)); i++) {
        size_t group = strcspn(field->name, ".");
        if (field->name[group] && strncmp(field->name, dg_field_at(i - 1)->name, group + 1) != 0)
            add_group_of(field, group);
        char setter[] = {'_', 's', 'e', 't', '_', letter_of(field), '\0'};
        char getter[] = {'_', 'g', 'e', 't', '_', letter_of(field), '\0'};
        name_property(field, name);
        add_property(&RIG_CLASS, &(property_def){name, setter, getter, letter_of(field),
                                                 hint_for(field, hint), USAGE_EDITOR, hint, i});
    }
}

static void describe_rig_properties(void) {
    describe_property("preset", 's',
                      "The ready-made rig that this starts from. Setting it resets every field.");
    describe_property("changes", 's',
                      "The fields that differ from the preset, one a line. This is what is saved.");
    char name[PROPERTY_NAME_SIZE];
    const dg_field *field = NULL;
    for (uint32_t i = 0; (field = dg_field_at(i)); i++) {
        name_property(field, name);
        describe_property(name, letter_of(field), field->help);
    }
}

static const method_def RIG_METHODS[] = {
    {"get_problem", get_problem, "s", "Why a camera would refuse this rig, or an empty string."},
    {"get_recipe_name", get_recipe_name, "s", "The name of [member recipe], such as orbit."},
    {"set_field", set_field, "s s:field s:value",
     "Sets a field as a rig file spells it, such as lens.fov_y to 70deg. Returns the error, or an "
     "empty string."},
    {"read_rig_file", read_rig_file, "s s:text s:label s:rig_name",
     "Takes a rig from the text of a rig file: the first, if [param rig_name] is empty. Returns "
     "the error, which starts with [param label], or an empty string."},
    {"write_rig_file", write_rig_file, "s",
     "The text of a rig file that holds this rig. It is empty if the rig has a problem."},
    {"set_preset", set_preset, "- s:name", NULL},
    {"get_preset", get_preset, "s", NULL},
    {"set_changes", set_changes, "- s:lines", NULL},
    {"get_changes", get_changes, "s", NULL},
    {"_set_f", set_float, "- i:field f:value", NULL},
    {"_get_f", get_float, "f i:field", NULL},
    {"_set_b", set_bool, "- i:field b:value", NULL},
    {"_get_b", get_bool, "b i:field", NULL},
    {"_set_i", set_int, "- i:field i:value", NULL},
    {"_get_i", get_int, "i i:field", NULL},
    {"_set_3", set_vector, "- i:field 3:value", NULL},
    {"_get_3", get_vector, "3 i:field", NULL},
    {"_set_s", set_text, "- i:field s:value", NULL},
    {"_get_s", get_text, "s i:field", NULL},
    {0},
};

const class_def RIG_CLASS = {"DollyRig",
                             "Resource",
                             "How a shot behaves: a preset, and any changes to its fields.",
                             sizeof(rig_resource),
                             RIG_METHODS,
                             .start = start_rig,
                             .add_properties = add_rig_properties,
                             .describe_properties = describe_rig_properties,
                             .validate_property = hide_unread_field,
                             .can_revert = can_revert_field,
                             .get_revert = get_presets_field};

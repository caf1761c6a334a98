// A field's value, to and from YAML.
#include "def/table.h"
#include "rigfile/keys.h"
#include "rigfile/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each number may need ", ", "[" and "]" beside it.
_Static_assert(DG_FIELD_MAX_NUMBERS *(DG_QUANTITY_SIZE + 3) + 3 <= DG_FIELD_TEXT_SIZE,
               "a field's text must fit");

// A value on its way between text and a rig.
typedef struct field_value {
    const dg_document *document;
    const dg_field *field;
    double units_per_meter;
    uint32_t count;
    double numbers[DG_FIELD_MAX_NUMBERS];
} field_value;

typedef struct value_text {
    size_t length;
    char chars[DG_FIELD_TEXT_SIZE];
    bool lacks_memory;
} value_text;

static void spell(value_text *out, const char *text) {
    while (*text && out->length + 1 < sizeof out->chars) out->chars[out->length++] = *text++;
    out->chars[out->length] = '\0';
}

static dg_status push(field_value *value, double number) {
    value->numbers[value->count++] = number;
    return DG_OK;
}

static dg_status read_number(const yaml_node_t *node, field_value *value) {
    const char *text = dg_node_text(node);
    dg_unit unit = dg_field_unit_at(value->field, value->count);
    double number;
    if (text && dg_quantity_parse(text, unit, value->units_per_meter, &number)) {
        return push(value, number);
    }
    char subject[2 * DG_ERROR_FIELD_SIZE];
    (void)snprintf(subject, sizeof subject, "%s%s",
                   value->field->type == DG_FIELD_FLOAT ? "" : "a part of ", value->field->name);
    return dg_advise_on_comma(node, dg_refuse(node, subject, dg_quantity_hint(unit)));
}

static void spell_number(const field_value *value, uint32_t index, value_text *out) {
    char text[DG_QUANTITY_SIZE];
    dg_field_type type = value->field->type;
    bool as_float =
        type != DG_FIELD_POINT && type != DG_FIELD_RECTANGLES && type != DG_FIELD_POLYGON;
    dg_quantity_format(value->numbers[index], dg_field_unit_at(value->field, index), as_float,
                       text);
    spell(out, text);
}

static void spell_float(const field_value *value, value_text *out) { spell_number(value, 0, out); }

static dg_status read_bool(const yaml_node_t *node, field_value *value) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    const char *text = dg_node_text(node);
    for (uint32_t i = 0; text && i < sizeof WORDS / sizeof *WORDS; i++) {
        if (dg_is_word(text, WORDS[i])) return push(value, i % 2);
    }
    return dg_refuse(node, value->field->name, "true or false");
}

static void spell_bool(const field_value *value, value_text *out) {
    spell(out, value->numbers[0] != 0 ? "true" : "false");
}

static dg_status read_choice(const yaml_node_t *node, field_value *value) {
    const dg_field *field = value->field;
    const char *text = dg_node_text(node);
    for (uint32_t i = 0; text && i < field->choice_count; i++) {
        if (dg_is_word(text, field->choices[i])) return push(value, i);
    }
    dg_status status = dg_refuse(node, field->name, field->choices[0]);
    for (uint32_t i = 1; i < field->choice_count; i++) {
        const char *separator = i + 1 < field->choice_count ? ", " : " or ";
        dg_report_more("%s%s", separator, field->choices[i]);
    }
    return status;
}

static void spell_choice(const field_value *value, value_text *out) {
    spell(out, value->field->choices[(uint32_t)value->numbers[0]]);
}

static bool is_hexadecimal(const char *text) {
    if (text[0] != '0' || (text[1] != 'x' && text[1] != 'X') || !text[2]) return false;
    return text[2 + strspn(text + 2, "0123456789abcdefABCDEF")] == '\0';
}

static dg_status read_mask(const yaml_node_t *node, field_value *value) {
    const char *text = dg_node_text(node);
    double number;
    if (text) {
        if (dg_is_word(text, "all")) return push(value, UINT32_MAX);
        if (dg_is_word(text, "none")) return push(value, 0);
        if (is_hexadecimal(text)) return push(value, (double)strtoull(text, NULL, 16));
        if (dg_quantity_parse(text, DG_UNIT_NONE, 1, &number)) return push(value, number);
    }
    return dg_refuse(node, value->field->name, "a mask, such as 5, 0xFF, all or none");
}

static void spell_mask(const field_value *value, value_text *out) {
    char text[DG_QUANTITY_SIZE];
    (void)snprintf(text, sizeof text, "0x%lX", (unsigned long)value->numbers[0]);
    spell(out, value->numbers[0] == UINT32_MAX ? "all" : text);
}

static bool is_list_of(const yaml_node_t *node, size_t least, size_t most) {
    size_t count = dg_node_count(node);
    return node->type == YAML_SEQUENCE_NODE && count >= least && count <= most;
}

static dg_status read_numbers(const yaml_node_t *list, field_value *value) {
    for (size_t i = 0; i < dg_node_count(list); i++)
        DG_TRY(read_number(dg_list_item(value->document, list, i), value));
    return DG_OK;
}

static void spell_numbers(const field_value *value, uint32_t first, uint32_t count,
                          value_text *out) {
    for (uint32_t i = 0; i < count; i++) {
        spell(out, i == 0 ? "[" : ", ");
        spell_number(value, first + i, out);
    }
    spell(out, "]");
}

static dg_status read_vector(const yaml_node_t *node, field_value *value) {
    if (is_list_of(node, 3, 3)) return read_numbers(node, value);
    DG_TRY(dg_check_commas_in_list(value->document, node, 3));
    return dg_refuse(node, value->field->name, "a list of three, such as [0, 1.5, 0]");
}

static void spell_vector(const field_value *value, value_text *out) {
    spell_numbers(value, 0, value->count, out);
}

// A value that is a list of short lists.
typedef struct list_shape {
    uint32_t most_items, item_size;
    const char *item, *form, *description;
} list_shape;

static list_shape shape_of(const dg_field *field) {
    _Static_assert(2 * DG_CURVE_MAX_KEYS <= DG_FIELD_MAX_NUMBERS, "a curve's numbers must fit");
    _Static_assert(4 * DG_MAX_WEIGHTED_POINTS <= DG_FIELD_MAX_NUMBERS, "the points must fit");
    if (field->type == DG_FIELD_CURVE) {
        return (list_shape){DG_CURVE_MAX_KEYS, 2, "key", "[x, y]", "a pair, [x, y]"};
    }
    if (field->type == DG_FIELD_POLYGON) {
        return (list_shape){DG_MAX_RIG_CORNERS, 2, "corner", "[x, y]", "a pair, [x, y]"};
    }
    if (field->type == DG_FIELD_RECTANGLES) {
        return (list_shape){DG_MAX_RIG_ROOMS, 4, "rectangle", "[min x, min y, max x, max y]",
                            "a list of four, [min x, min y, max x, max y]"};
    }
    return (list_shape){DG_MAX_WEIGHTED_POINTS, 4, "point", "[x, y, z, weight]",
                        "a list of four, [x, y, z, weight]"};
}

static dg_status read_items(const yaml_node_t *node, field_value *value) {
    list_shape shape = shape_of(value->field);
    if (!is_list_of(node, 0, shape.most_items)) {
        dg_status status = dg_refuse(node, value->field->name, "a list of at most ");
        dg_report_more("%u %ss, each %s", shape.most_items, shape.item, shape.form);
        return status;
    }
    char subject[2 * DG_ERROR_FIELD_SIZE];
    (void)snprintf(subject, sizeof subject, "a %s of %s", shape.item, value->field->name);
    for (size_t i = 0; i < dg_node_count(node); i++) {
        const yaml_node_t *item = dg_list_item(value->document, node, i);
        DG_TRY(dg_check_commas_in_list(value->document, item, shape.item_size));
        DG_TRY(is_list_of(item, shape.item_size, shape.item_size)
                   ? read_numbers(item, value)
                   : dg_refuse(item, subject, shape.description));
    }
    return DG_OK;
}

static void spell_items(const field_value *value, value_text *out) {
    uint32_t item_size = shape_of(value->field).item_size;
    spell(out, "[");
    for (uint32_t i = 0; i < value->count; i += item_size) {
        if (i > 0) spell(out, ", ");
        spell_numbers(value, i, item_size, out);
    }
    spell(out, "]");
}

// A name that is too long is left for the core to refuse.
static dg_status read_name_codes(const yaml_node_t *node, field_value *value) {
    const char *text = dg_node_text(node);
    if (!text) return dg_refuse(node, value->field->name, "a name");
    for (; *text && value->count < DG_NAME_SIZE; text++) push(value, (unsigned char)*text);
    return DG_OK;
}

static void spell_name_codes(const field_value *value, value_text *out) {
    unsigned char name[DG_NAME_SIZE] = {0};
    for (uint32_t i = 0; i < value->count; i++) name[i] = (unsigned char)value->numbers[i];
    dg_writer quoted = {0};
    dg_put_quoted(&quoted, (const char *)name);
    out->lacks_memory = quoted.status != DG_OK;
    if (!out->lacks_memory) spell(out, quoted.text);
    free(quoted.text);
}

static const struct value_form {
    dg_status (*read)(const yaml_node_t *node, field_value *value);
    void (*spell)(const field_value *value, value_text *out);
} FORMS[] = {
    [DG_FIELD_FLOAT] = {read_number, spell_float},
    [DG_FIELD_BOOL] = {read_bool, spell_bool},
    [DG_FIELD_CHOICE] = {read_choice, spell_choice},
    [DG_FIELD_MASK] = {read_mask, spell_mask},
    [DG_FIELD_VECTOR] = {read_vector, spell_vector},
    [DG_FIELD_POINT] = {read_vector, spell_vector},
    [DG_FIELD_CURVE] = {read_items, spell_items},
    [DG_FIELD_WEIGHTED_POINTS] = {read_items, spell_items},
    [DG_FIELD_RECTANGLES] = {read_items, spell_items},
    [DG_FIELD_POLYGON] = {read_items, spell_items},
    [DG_FIELD_NAME] = {read_name_codes, spell_name_codes},
};

// As a shared library, this one may be loaded with a newer core that has more types.
static dg_status check_type_is_known(const dg_field *field) {
    if ((size_t)field->type < sizeof FORMS / sizeof *FORMS) return DG_OK;
    dg_report(DG_ERROR_VERSION, "%s needs a newer rig file library", field->name);
    return DG_ERROR_VERSION;
}

dg_status dg_value_read(const dg_document *document, const yaml_node_t *node, const dg_field *field,
                        dg_rig_def *rig) {
    field_value value = {
        .document = document, .field = field, .units_per_meter = rig->space.units_per_meter};
    dg_status status = dg_blame(node, check_type_is_known(field));
    if (status == DG_OK) status = FORMS[field->type].read(node, &value);
    if (status != DG_OK) {
        dg_report_field(field->name);
        return status;
    }
    status = dg_rig_set_numbers(rig, field->name, value.numbers, value.count, NULL);
    return dg_blame(node, status);
}

dg_status dg_value_read_scalar(const dg_document *document, const yaml_node_t *node,
                               const dg_field *field, double *out) {
    field_value value = {.document = document, .field = field, .units_per_meter = 1};
    dg_status status = FORMS[field->type].read(node, &value);
    if (status == DG_OK) *out = value.numbers[0];
    if (status != DG_OK) dg_report_field(field->name);
    return status;
}

static dg_status read_text(const char *text, const dg_field *field, dg_rig_def *rig) {
    dg_document document;
    dg_status status = dg_document_open(&document, text, strlen(text));
    if (status != DG_OK) {
        dg_report_before(field->name);
        return status;
    }
    status = document.root ? dg_value_read(&document, document.root, field, rig)
                           : dg_report(DG_ERROR_SYNTAX, "%s needs a value", field->name);
    dg_document_close(&document);
    return status;
}

static dg_status set_rig_text(dg_rig_def *rig, const char *name, const char *text) {
    if (dg_is_null("rig", rig) || dg_is_null("text", text)) return DG_ERROR_ARGUMENT;
    const dg_field *field = NULL;
    DG_TRY(dg_rig_find_field(rig, name, &field, NULL));
    dg_status status = read_text(text, field, rig);
    if (status == DG_OK) return DG_OK;
    // The text is not a file, so the error has no place.
    dg_report_place(0, 0);
    dg_report_field(field->name);
    return status;
}

dg_status dg_rig_set_text(dg_rig_def *rig, const char *name, const char *text, dg_error *error) {
    return dg_end_call(error, set_rig_text(rig, name, text));
}

dg_status dg_rig_get_text(const dg_rig_def *rig, const char *name, char *out, size_t size,
                          dg_error *error) {
    if (dg_is_null("rig", rig) || dg_is_null("out", out))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    field_value value = {0};
    dg_status status = dg_rig_find_field(rig, name, &value.field, NULL);
    if (status == DG_OK) status = check_type_is_known(value.field);
    if (status == DG_OK) status = dg_rig_get_numbers(rig, name, value.numbers, &value.count, NULL);
    // Writing the value to a copy checks its range, so that it can be spelled and read back.
    dg_rig_def copy = *rig;
    if (status == DG_OK) status = dg_rig_set_numbers(&copy, name, value.numbers, value.count, NULL);
    if (status != DG_OK) return dg_end_call(error, status);

    value_text text = {0};
    FORMS[value.field->type].spell(&value, &text);
    if (text.lacks_memory) return dg_end_call(error, dg_report_memory());
    if (text.length >= size) {
        return dg_end_call(error, dg_report_about(DG_ERROR_CAPACITY, "size", "%s needs %zu bytes",
                                                  name, text.length + 1));
    }
    memcpy(out, text.chars, text.length + 1);
    return DG_OK;
}

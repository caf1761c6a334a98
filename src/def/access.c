// Reading and writing a definition by field name, and suggesting the nearest for a wrong one.
#include "base/check.h"
#include "base/space.h"
#include "def/table.h"

#include <string.h>

enum { LONGEST_NAME = DG_ERROR_FIELD_SIZE - 1 };

static int fold_case(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

// Levenshtein distance, ignoring letter case.
static size_t edit_distance(const char *typed, const char *known) {
    size_t width = least(strlen(known), LONGEST_NAME);
    size_t row[LONGEST_NAME + 1];
    for (size_t j = 0; j <= width; j++) row[j] = j;
    for (size_t i = 0; typed[i] && i < LONGEST_NAME; i++) {
        size_t diagonal = row[0];
        row[0] = i + 1;
        for (size_t j = 1; j <= width; j++) {
            size_t replace = diagonal + (fold_case(typed[i]) != fold_case(known[j - 1]));
            diagonal = row[j];
            row[j] = least(replace, least(row[j], row[j - 1]) + 1);
        }
    }
    return row[width];
}

static const char *last_part(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

/// How well a name suits the rig at hand.
typedef enum name_fit { NAME_OF_ITS_RECIPE, NAME_SHARED, NAME_UNREAD } name_fit;

// People also leave out the group, pick the wrong one, stop early, or give one word of the name:
// "distance", "follow.shoulder", "lens.near", "sensitivity". Such a guess favours the rig's own
// fields. A misspelt whole name does not, since the rig's recipe may be about to change.
static size_t unlikeness(const char *typed, const char *known, name_fit fit) {
    enum { MISTAKE = 4, HALF_MISTAKE = 2, WRONG_GROUP = 6, UNREAD_GUESS = 6 };
    // Half of a group's name says less than a name with one mistake: "lock" is nearer to "clock".
    if (strncmp(typed, known, strlen(typed)) == 0) {
        bool is_in_group = known[strlen(typed)] && strchr(known + strlen(typed) + 1, '.');
        size_t score = is_in_group ? WRONG_GROUP : HALF_MISTAKE;
        return fit == NAME_UNREAD ? score + 1 : score;
    }
    const char *word = last_part(typed);
    size_t word_mistakes = edit_distance(word, last_part(known));
    if (strlen(word) >= 3 && strstr(last_part(known), word))
        word_mistakes = least(word_mistakes, 1);
    size_t guess = WRONG_GROUP + MISTAKE * word_mistakes;
    if (fit == NAME_UNREAD) guess += UNREAD_GUESS;
    if (fit == NAME_OF_ITS_RECIPE && word_mistakes == 0) guess--;
    return least(MISTAKE * edit_distance(typed, known), guess);
}

static name_fit fit_of_field(const dg_rig_def *rig, const dg_field *field) {
    if (!dg_rig_reads_field(rig, field)) return NAME_UNREAD;
    return field->recipes == 1u << rig->recipe ? NAME_OF_ITS_RECIPE : NAME_SHARED;
}

dg_status dg_find_name(const char *noun, const char *name, const char *(*name_at)(int32_t index),
                       int32_t count, const dg_rig_def *rig, int32_t *index) {
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(name, name_at(i)) == 0) {
            *index = i;
            return DG_OK;
        }
    }

    const char *nearest = "";
    size_t best = SIZE_MAX;
    for (int32_t i = 0; i < count; i++) {
        name_fit fit = rig ? fit_of_field(rig, dg_field_at((uint32_t)i)) : NAME_SHARED;
        size_t score = unlikeness(name, name_at(i), fit);
        if (score < best) nearest = name_at(i);
        best = least(best, score);
    }
    dg_fail(DG_ERROR_NOT_FOUND, "unknown ");
    dg_name_field("name");
    const char *words[] = {noun, " '", name, "'; did you mean '", nearest, "'?"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) dg_explain(words[i]);
    return DG_ERROR_NOT_FOUND;
}

const dg_field *dg_known_field(const char *name) {
    uint32_t index = 0;
    while (strcmp(name, dg_field_at(index)->name) != 0) index++;
    return dg_field_at(index);
}

static const char *field_name(int32_t index) { return dg_field_at((uint32_t)index)->name; }

dg_status dg_rig_find_field(const dg_rig_def *rig, const char *name, const dg_field **out,
                            dg_error *error) {
    if (!DG_GIVEN(name, out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    int32_t index;
    dg_status status =
        dg_find_name("field", name, field_name, (int32_t)dg_field_count(), rig, &index);
    if (status == DG_OK) *out = dg_field_at((uint32_t)index);
    return dg_end_call(error, status);
}

dg_status dg_field_find(const char *name, const dg_field **out, dg_error *error) {
    return dg_rig_find_field(NULL, name, out, error);
}

dg_status dg_rig_get_numbers(const dg_rig_def *rig, const char *name, double *out, uint32_t *count,
                             dg_error *error) {
    if (!DG_GIVEN(rig, out, count)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    const dg_field *field = NULL;
    dg_status status = dg_rig_find_field(rig, name, &field, NULL);
    if (status != DG_OK) return dg_end_call(error, status);
    dg_field_value value;
    dg_field_load(field, rig, &value);
    if (value.count > DG_FIELD_MAX_NUMBERS)
        return dg_end_call(error, dg_field_check(field, &value, 1));
    memcpy(out, value.numbers, value.count * sizeof *out);
    *count = value.count;
    return DG_OK;
}

dg_status dg_rig_set_numbers(dg_rig_def *rig, const char *name, const double *numbers,
                             uint32_t count, dg_error *error) {
    if (!DG_GIVEN(rig) || !dg_need_list("numbers", numbers, count))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    const dg_field *field = NULL;
    dg_converter converter;
    dg_status status = dg_rig_find_field(rig, name, &field, NULL);
    if (status == DG_OK) status = dg_converter_init(&converter, &rig->space);
    if (status != DG_OK) return dg_end_call(error, status);

    dg_field_value value = {.count = count};
    for (uint32_t i = 0; i < count && i < DG_FIELD_MAX_NUMBERS; i++) value.numbers[i] = numbers[i];
    status = dg_field_check(field, &value, converter.units_per_meter);
    if (status != DG_OK) return dg_end_call(error, status);

    // Rounding to a float can carry a value over the edge of its range.
    dg_rig_def changed = *rig;
    dg_field_store(field, &changed, &value);
    dg_field_load(field, &changed, &value);
    status = dg_field_check(field, &value, converter.units_per_meter);
    if (status == DG_OK) dg_field_store(field, rig, &value);
    return dg_end_call(error, status);
}

dg_status dg_rig_get(const dg_rig_def *rig, const char *name, double *out, dg_error *error) {
    double numbers[DG_FIELD_MAX_NUMBERS];
    uint32_t count = 0;
    if (!DG_GIVEN(out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_status status = dg_rig_get_numbers(rig, name, numbers, &count, NULL);
    if (status != DG_OK) return dg_end_call(error, status);
    if (count != 1) {
        return dg_end_call(error,
                           dg_fail_field(DG_ERROR_ARGUMENT, name,
                                         " is a list of numbers; read it with dg_rig_get_numbers"));
    }
    *out = numbers[0];
    return DG_OK;
}

dg_status dg_rig_set(dg_rig_def *rig, const char *name, double value, dg_error *error) {
    return dg_end_call(error, dg_rig_set_numbers(rig, name, &value, 1, NULL));
}

dg_status dg_rig_set_string(dg_rig_def *rig, const char *name, const char *value, dg_error *error) {
    if (!DG_GIVEN(value)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    const dg_field *field = NULL;
    dg_status status = dg_rig_find_field(rig, name, &field, NULL);
    if (status != DG_OK) return dg_end_call(error, status);
    if (field->type != DG_FIELD_NAME)
        return dg_end_call(error, dg_fail_field(DG_ERROR_ARGUMENT, name, " does not hold a name"));
    dg_field_value codes;
    dg_load_name(value, &codes);
    return dg_end_call(error, dg_rig_set_numbers(rig, name, codes.numbers, codes.count, NULL));
}

// Looks names up, and suggests the nearest one for a typing mistake.
#include "def/suggest.h"

#include "base/check.h"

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

// People also leave out the group, pick the wrong one, stop early, or give one word of the name:
// "distance", "follow.shoulder", "lens.near", "sensitivity".
static size_t unlikeness(const char *typed, const char *known) {
    // Half of a group's name says less than a name with one mistake: "lock" is nearer to "clock".
    if (strncmp(typed, known, strlen(typed)) == 0)
        return known[strlen(typed)] && strchr(known + strlen(typed) + 1, '.') ? 3 : 1;
    const char *word = last_part(typed);
    size_t word_mistakes = edit_distance(word, last_part(known));
    if (strlen(word) >= 3 && strstr(last_part(known), word))
        word_mistakes = least(word_mistakes, 1);
    return least(2 * edit_distance(typed, known), 2 * word_mistakes + 3);
}

dg_status dg_find_name(const char *noun, const char *name, const char *(*name_at)(int32_t index),
                       int32_t count, int32_t *index) {
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(name, name_at(i)) == 0) {
            *index = i;
            return DG_OK;
        }
    }

    const char *nearest = name_at(0);
    size_t best = unlikeness(name, nearest);
    for (int32_t i = 1; i < count; i++) {
        size_t score = unlikeness(name, name_at(i));
        if (score < best) nearest = name_at(i);
        best = least(best, score);
    }
    dg_fail(DG_ERROR_NOT_FOUND, "unknown ");
    dg_name_field("name");
    const char *words[] = {noun, " '", name, "'; did you mean '", nearest, "'?"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) dg_explain(words[i]);
    return DG_ERROR_NOT_FOUND;
}

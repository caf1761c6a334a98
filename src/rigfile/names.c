// The names that a transition or a host may use: a file's rigs, and then the presets.
#include "rigfile/file.h"

#include <string.h>

// A name's letters in lower case, with a 0 before the first and after the last.
static int letter_at(const char *name, size_t index) {
    int c = index > 0 ? name[index - 1] : 0;
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

// Dice's coefficient: the share of their pairs of neighbouring letters that two names have in
// common. It forgives a slip of the hand, a missing word and words in another order.
static double likeness(const char *typed, const char *known) {
    size_t typed_pairs = strlen(typed) + 1, known_pairs = strlen(known) + 1, shared = 0;
    bool used[DG_NAME_SIZE] = {false};
    for (size_t i = 0; i < typed_pairs; i++) {
        for (size_t j = 0; j < known_pairs; j++) {
            if (used[j] || letter_at(typed, i) != letter_at(known, j) ||
                letter_at(typed, i + 1) != letter_at(known, j + 1)) {
                continue;
            }
            used[j] = true;
            shared++;
            break;
        }
    }
    return 2 * (double)shared / (double)(typed_pairs + known_pairs);
}

static const char *nearest_name(const dg_rigfile *file, const char *typed) {
    uint32_t rig_count = dg_rigfile_rig_count(file);
    const char *nearest = "";
    double best = -1;
    for (uint32_t i = 0; i < rig_count + (uint32_t)dg_preset_count(); i++) {
        const char *known =
            i < rig_count ? file->rigs[i].name : dg_preset_name((dg_preset)(i - rig_count));
        double score = likeness(typed, known);
        if (score <= best) continue;
        best = score;
        nearest = known;
    }
    return nearest;
}

// U+0300 to U+033F, as in names that come from macOS. They look the same as the whole letters.
static bool has_combining_accent(const char *name) { return strchr(name, '\xCC') != NULL; }

static dg_status find_rig_or_preset(const dg_rigfile *file, const char *name, dg_rig_def *out) {
    if (dg_is_null("name", name) || dg_is_null("out", out)) return DG_ERROR_ARGUMENT;
    if (dg_rigfile_rig_named(file, name)) return dg_rigfile_find_rig(file, name, out, NULL);
    dg_preset preset;
    if (dg_preset_find(name, &preset, NULL) == DG_OK) {
        return dg_rig_init(out, preset, file ? &file->space : NULL);
    }
    const char *nearest = nearest_name(file, name);
    dg_report_about(DG_ERROR_NOT_FOUND, "name", "unknown rig or preset '%.64s'; did you mean '%s'?",
                    name, nearest);
    if (has_combining_accent(name) != has_combining_accent(nearest)) {
        dg_report_more(" (Only one of them stores an accent apart from its letter.)");
    }
    return DG_ERROR_NOT_FOUND;
}

dg_status dg_rigfile_find_rig_or_preset(const dg_rigfile *file, const char *name, dg_rig_def *out,
                                        dg_error *error) {
    return dg_end_call(error, find_rig_or_preset(file, name, out));
}

dg_status dg_rigfile_check_end(const dg_rigfile *file, const char *member, const char *name) {
    if (strcmp(name, "*") == 0) return DG_OK;
    dg_rig_def rig;
    dg_status status = dg_rigfile_find_rig_or_preset(file, name, &rig, NULL);
    if (status == DG_OK) return DG_OK;
    dg_report_more(" (\"*\" stands for any rig.)");
    dg_report_field(member);
    return status;
}

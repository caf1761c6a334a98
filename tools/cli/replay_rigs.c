#include "cli/replay_rigs.h"

#include <stdio.h>
#include <string.h>

const cli_option REPLAY_RIG_OPTIONS[] = {
    {"rig", "PRESET|FILE", "Replace the rigs of the same names, or else the trace's first.",
     store_text, offsetof(rig_choice, source)},
    {"rig-name", "NAME", "Replace only the trace's first rig, with this one of the file.",
     store_text, offsetof(rig_choice, name)},
    {"set", "FIELD=VALUE", "Change a field of every rig. Repeatable.", store_setting,
     offsetof(rig_choice, settings)},
    {0},
};

// A director only gains rigs, so the last frame that has its inputs has them all.
static bool shares_a_rig_name(const dg_rigfile *file, dg_trace_reader *reader) {
    dg_rig_def rig;
    uint64_t end = dg_trace_reader_info(reader)->frame_count;
    while (end > 0 && dg_trace_reader_read_rig(reader, end - 1, 0, &rig) == DG_ERROR_NOT_FOUND)
        end--;
    for (dg_rig_id id = 0; end > 0 && dg_trace_reader_read_rig(reader, end - 1, id, &rig) == DG_OK;
         id++) {
        dg_rig_def namesake;
        if (dg_rigfile_find_rig(file, rig.name, &namesake, NULL) == DG_OK) return true;
    }
    return false;
}

bool replay_rigs_load(replay_rigs *out, const rig_choice *choice, dg_trace_reader *reader,
                      failure *why) {
    *out = (replay_rigs){.choice = choice};
    rig_choice untuned = {.source = choice->source, .name = choice->name};
    if (!rig_choice_load(&untuned, &out->file, &out->chosen, why)) return false;
    out->by_name = out->file && !choice->name && shares_a_rig_name(out->file, reader);
    return true;
}

// The name stays, since transitions go by it.
static dg_status replace_rig(const replay_rigs *rigs, dg_rig_id id, dg_rig_def *rig,
                             dg_error *error) {
    dg_rig_def replacement = rigs->chosen;
    bool is_replaced = rigs->by_name
                           ? dg_rigfile_find_rig(rigs->file, rig->name, &replacement, NULL) == DG_OK
                           : id == 0 && rigs->choice->source;
    if (!is_replaced) return DG_OK;
    memcpy(replacement.name, rig->name, sizeof rig->name);
    dg_status status = dg_rig_convert(&replacement, &rig->space, error);
    if (status == DG_OK) *rig = replacement;
    return status;
}

dg_status replay_rigs_tune(void *user, dg_rig_id id, dg_rig_def *rig, dg_error *error) {
    const replay_rigs *rigs = user;
    dg_status status = replace_rig(rigs, id, rig, error);
    failure why;
    if (status != DG_OK || rig_choice_tune(rigs->choice, rig, &why)) return status;
    snprintf(error->message, sizeof error->message, "%.*s", DG_ERROR_MESSAGE_SIZE - 1, why.message);
    return DG_ERROR_ARGUMENT;
}

void replay_rigs_warn(const replay_rigs *rigs) {
    const dg_rigfile *file = rigs->file;
    if (dg_rigfile_transition_count(file) || dg_rigfile_path_count(file) ||
        dg_rigfile_sequence_count(file)) {
        fprintf(stderr,
                "%s: only its rigs were used; transitions, paths and sequences are the trace's\n",
                rigs->choice->source);
    }
}

void replay_rigs_free(replay_rigs *unwanted) { dg_rigfile_destroy(unwanted->file); }

// A checkpoint is refused whole, or gives a game that can be saved again and played on.
#include "api/session.h"
#include "support/saves.h"
#include "targets.h"

static void play_on(session *s) {
    static const char *const CALLS[] = {"read_back",    "update",        "aim_step",
                                        "flight_step",  "strategy_step", "viewer_step",
                                        "choose",       "drive_zones",   "update_shake",
                                        "shift_origin", "set_base",      "update",
                                        "warp",         "move_playhead", "change_override",
                                        "add_impulse",  "update",        "save_and_restore"};
    for (size_t i = 0; i < sizeof CALLS / sizeof *CALLS; i++) (void)play_named(s, CALLS[i], 1);
}

static dg_status restore_in(const dg_space *space, bool has_zones, const uint8_t *bytes,
                            size_t size) {
    static session s;
    static save before, after;
    dg_director_config config = dg_director_config_default();
    config.max_rigs = RIGS;
    session_open(&s, space, &config);
    dg_checkpoint_parts parts = session_parts(&s);
    if (!has_zones) parts.zones = NULL;
    save_parts(&before, parts);
    dg_status status = explained(dg_checkpoint_restore(&parts, bytes, size, &s.error), &s.error);
    save_parts(&after, parts);
    if (status == DG_OK) {
        restore_parts(&after, parts);
        save_parts(&before, parts);
    }
    CHECK(saves_match(&before, &after));
    if (status == DG_OK) play_on(&s);
    session_close(&s);
    return status;
}

// Only a game in the same space, and with as many zones, can take a checkpoint.
static bool run(const uint8_t *bytes, size_t size) {
    dg_status status = restore_in(NULL, true, bytes, size);
    if (status == DG_ERROR_ARGUMENT) status = restore_in(&OTHER_SPACE, true, bytes, size);
    if (status == DG_ERROR_ARGUMENT) status = restore_in(NULL, false, bytes, size);
    return status == DG_OK;
}

static void sow(seed_fn take) {
    static session s;
    static save saved;
    sow_file("tests/checkpoint/version1.dgcp", take);
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        session_open(&s, preset == DG_PRESET_CHASE ? &OTHER_SPACE : NULL, NULL);
        play_preset(&s, preset, 24);
        dg_checkpoint_parts parts = session_parts(&s);
        // The script may have spoilt a control.
        if (dg_checkpoint_save(&parts, saved.bytes, sizeof saved.bytes, &saved.size, NULL) == DG_OK)
            take(saved.bytes, saved.size);
        session_close(&s);
    }
}

const fuzz_target CHECKPOINT_TARGET = {"checkpoint", FORM_CHECKPOINT, run, sow, NULL};

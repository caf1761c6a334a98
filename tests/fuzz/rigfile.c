// A rig file is refused with its cause, or can be written, read again and played.
#include "api/session.h"
#include "replay/table.h"
#include "support/saves.h"
#include "targets.h"

#include <dollygrip/rigfile.h>

enum { MOST_RIGS_USED = 4 };

static void store_rig(save *out, const dg_rig_def *rig) {
    dg_writer writer = {out->bytes, sizeof out->bytes, 0};
    dg_put_rig(&writer, 1, rig, NULL);
    out->size = writer.size;
}

static void check_same_contents(const dg_rigfile *a, const dg_rigfile *b) {
    static save first, second;
    CHECK(dg_rigfile_rig_count(a) == dg_rigfile_rig_count(b));
    CHECK(dg_rigfile_transition_count(a) == dg_rigfile_transition_count(b));
    CHECK(dg_rigfile_path_count(a) == dg_rigfile_path_count(b));
    CHECK(dg_rigfile_sequence_count(a) == dg_rigfile_sequence_count(b));
    for (uint32_t i = 0; i < dg_rigfile_rig_count(a); i++) {
        store_rig(&first, dg_rigfile_rig_at(a, i));
        store_rig(&second, dg_rigfile_rig_at(b, i));
        CHECK(saves_match(&first, &second));
    }
    for (uint32_t i = 0; i < dg_rigfile_transition_count(a); i++) {
        const dg_transition_rule *x = dg_rigfile_transitions(a) + i;
        const dg_transition_rule *y = dg_rigfile_transitions(b) + i;
        CHECK(strcmp(x->from, y->from) == 0 && strcmp(x->to, y->to) == 0);
        CHECK(x->transition.duration == y->transition.duration);
    }
    for (uint32_t i = 0; i < dg_rigfile_path_count(a); i++)
        CHECK(dg_path_revision(dg_rigfile_paths(a)[i]) == dg_path_revision(dg_rigfile_paths(b)[i]));
    for (uint32_t i = 0; i < dg_rigfile_sequence_count(a); i++) {
        CHECK(dg_sequence_revision(dg_rigfile_sequences(a)[i]) ==
              dg_sequence_revision(dg_rigfile_sequences(b)[i]));
    }
}

static char written[1 << 20];

static void check_reads_back(const dg_rigfile *file, const dg_space *space, bool in_full) {
    size_t length = 0;
    dg_rigfile *again = NULL;
    dg_error error;
    dg_status status = (in_full ? dg_rigfile_write : dg_rigfile_write_without_defaults)(
        file, written, sizeof written, &length, &error);
    if (status == DG_OK) status = dg_rigfile_parse(&again, written, length, NULL, space, &error);
    if (status != DG_OK) cr_assert_fail("%s\n%s", written, error.message);
    check_same_contents(file, again);
    dg_rigfile_destroy(again);
}

static void play_rigs(const dg_rigfile *file, const dg_space *space) {
    static session s;
    session_open(&s, space, NULL);
    dg_director_destroy(s.director);
    CHECK_OK(dg_rigfile_create_director(&s.director, file, NULL, NULL, NULL));
    s.frame.paths = dg_rigfile_paths(file);
    s.frame.path_count = dg_rigfile_path_count(file);
    s.frame.sequences = dg_rigfile_sequences(file);
    s.frame.sequence_count = dg_rigfile_sequence_count(file);
    s.frame.dt = 0.2;
    for (dg_rig_id id = 0; id < dg_rigfile_rig_count(file) && id < MOST_RIGS_USED; id++) {
        CHECK_OK(dg_director_set_base(s.director, &(dg_request){id, .roles.look_at = 1}));
        for (int i = 0; i < 3; i++) (void)session_update(&s);
    }
    session_close(&s);
}

static bool run(const uint8_t *bytes, size_t size) {
    const dg_space *space = size % 3 == 0 ? &OTHER_SPACE : NULL;
    dg_rigfile *file = NULL;
    dg_error error = {0};
    dg_status status =
        explained(dg_rigfile_parse(&file, (const char *)bytes, size, NULL, space, &error), &error);
    CHECK(!file == (status != DG_OK));
    if (!file) return false;
    // Writing every field is slow.
    bool in_full = size % 16 == 0 && dg_rigfile_rig_count(file) <= MOST_RIGS_USED;
    check_reads_back(file, space, in_full);
    play_rigs(file, space);
    dg_rigfile_destroy(file);
    return true;
}

static void sow(seed_fn take) {
    sow_file("examples/rigs.yaml", take);
    sow_file("examples/flyover.yaml", take);
    sow_file("tests/rigfile/version1.yaml", take);
    sow_file("tests/rigfile/version1-space.yaml", take);
    sow_file("tests/fuzz/seeds/lists.yaml", take);
    // A short file is quick to run, and the dictionary has every preset and field for it.
    static const char SHORT[] = "version: 1\nrigs:\n  hero:\n    preset: cutaway\n";
    take((const uint8_t *)SHORT, strlen(SHORT));
}

// Whole lines, with each preset, and each field at its default and at both ends of its range.
static void list_words(FILE *stream) {
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++)
        fprintf(stream, "    preset: %s\n", dg_preset_name(preset));
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        const double values[] = {field->default_value[0], field->min, field->max};
        for (uint32_t k = 0; k < field->choice_count; k++)
            fprintf(stream, "%s\n", field->choices[k]);
        for (size_t k = 0; k < sizeof values / sizeof *values; k++) {
            dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
            char text[DG_FIELD_TEXT_SIZE];
            (void)dg_rig_set(&rig, field->name, values[k], NULL);
            CHECK_OK(dg_rig_get_text(&rig, field->name, text, sizeof text, NULL));
            fprintf(stream, "    %s: %s\n", field->name, text);
        }
    }
}

const fuzz_target RIGFILE_TARGET = {"rigfile", FORM_TEXT, run, sow, list_words};

// Authored sequences, played as impulses.
#include "effects/shakes.h"
#include "support/playground.h"
#include "support/saves.h"
#include "support/tapes.h"

#include <string.h>

static const dg_impulse LANDING = {
    .wave = DG_WAVE_SEQUENCE, .hold = 1, .sequence = "landing", .sequence_scale = 1};

// In a second its camera, which is far off and faces -X, goes 20 cm forward, turns 0.1 to the left
// and widens from 1 to 1.1. It is authored in centimetres.
static dg_sequence *landing(void) {
    const dg_key places[] = {{.value = {500, 0, 0}}, {.time = 1, .value = {480, 0, 0}}};
    const dg_key turns[] = {
        {.value = {0, sin(DG_PI / 4), 0, cos(DG_PI / 4)}},
        {.time = 1, .value = {0, sin(DG_PI / 4 + 0.05), 0, cos(DG_PI / 4 + 0.05)}}};
    const dg_key lenses[] = {{.value = {1}}, {.time = 1, .value = {1.1}}};
    dg_sequence_def def = {.name = "landing",
                           .space = {DG_AXIS_X, DG_AXIS_Y, DG_AXIS_NEGATIVE_Z, 100},
                           .tracks = {[DG_TRACK_POSITION] = {places, 2},
                                      [DG_TRACK_ROTATION] = {turns, 2},
                                      [DG_TRACK_FOV_Y] = {lenses, 2}}};
    dg_sequence *clip = NULL;
    CHECK_OK(dg_sequence_create(&clip, &def, NULL, NULL));
    return clip;
}

Test(clips, the_camera_does_what_the_sequences_has_done_since_its_start) {
    dg_sequence *clip = landing();
    const dg_sequence *const listed[] = {NULL, clip};
    for (int n = 0; n < 4; n++) {
        dg_shake *shake = shake_for(1, NULL);
        dg_impulse impulse = LANDING;
        double scale = impulse.sequence_scale = n % 2 ? 0.5f : 1;
        impulse.in_world = n / 2;
        fire(shake, impulse);
        dg_shake_frame frame = {.dt = 0.5, .sequences = listed, .sequence_count = 2};
        dg_effects_report felt = shake_through(shake, frame).effects;
        vec3 way = impulse.in_world ? xyz(-1, 0, 0) : VEC3_FORWARD;
        CHECK_VEC_NEAR(vec3_widen(felt.translation), vec3_scale(way, 0.1 * scale), 1e-6);
        CHECK_VEC_NEAR(turn_of(felt), xyz(0, 0.05 * scale, 0), 1e-6);
        CHECK_NEAR(felt.zoom, pow(tan(0.525) / tan(0.5), scale), 1e-6);
        CHECK(felt.missing_sequences == 0);
        CHECK(shake_through(shake, frame).effects.yaw == 0);
        dg_shake_destroy(shake);
    }
    dg_sequence_destroy(clip);
}

Test(clips, one_that_the_frame_lacks_is_counted_and_a_bad_one_is_refused) {
    dg_shake *shake = shake_for(1, NULL);
    dg_impulse impulse = LANDING;
    impulse.yaw = 1;
    fire(shake, impulse);
    dg_effects_report felt = after(shake, 0.5);
    CHECK(felt.missing_sequences == 1 && felt.yaw == 0);
    dg_shake_sample sample;
    CHECK_STATUS(dg_shake_update(shake, &(dg_shake_frame){.sequence_count = 1}, &sample),
                 DG_ERROR_ARGUMENT);

    dg_error error;
    impulse.sequence_scale = 0;
    CHECK_STATUS(dg_impulse_validate(&impulse, &error), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "sequence_scale");
    memset(impulse.sequence, 'a', sizeof impulse.sequence);
    CHECK_STATUS(dg_impulse_validate(&impulse, &error), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "too long");
    // A trace stores the name whatever the wave, and could not read this one back.
    impulse.wave = DG_WAVE_PUSH;
    CHECK_STATUS(dg_impulse_validate(&impulse, NULL), DG_ERROR_ARGUMENT);
    dg_shake_destroy(shake);
}

Test(clips, a_director_plays_one_through_a_checkpoint_and_its_trace_replays) {
    dg_sequence *clip = landing();
    const dg_sequence *const listed[] = {clip};
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->frame.sequences = listed;
    p->frame.sequence_count = 1;
    dg_trace *trace = NULL;
    CHECK_OK(dg_trace_create(&trace, director_of(p), NULL, NULL));
    play_frame(p, TICK);
    dg_sample still = p->sample;
    CHECK_OK(dg_director_add_impulse(p->director, &LANDING));
    play_for(p, 0.25);
    static save saved;
    save_parts(&saved, (dg_checkpoint_parts){.director = p->director});
    play_for(p, 1);
    restore_parts(&saved, (dg_checkpoint_parts){.director = p->director});
    play_for(p, 0.25);
    CHECK_VEC_NEAR(p->sample.position, vec3_along(still.position, forward_of(&still), 0.1), 1e-5);

    tape recorded = tape_saved_from(trace);
    CHECK(check_replays_exactly(&recorded) == 91);
    tape_free(&recorded);
    dg_trace_destroy(trace);
    playground_free(p);
    dg_sequence_destroy(clip);
}

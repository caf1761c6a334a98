// Saving and restoring a director and its aim, in a blend between two rigs and with an impulse.
#include "bench.h"

#include <dollygrip/dollygrip.h>

enum { CHECKPOINTS = 200, CHECKPOINT_ROUNDS = 7 };

static void require_accepted(dg_status status) {
    require(status == DG_OK, &(failure){"the checkpoint's camera refused a call"});
}

static dg_director *blending_director(const dg_aim *aim) {
    dg_rig_def rigs[] = {dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL),
                         dg_rig_preset(DG_PRESET_SHOULDER, NULL)};
    dg_impulse impulse = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);
    dg_target hero = {.position = {1, 2, 3}};
    dg_frame frame = {.dt = 1.0 / 60,
                      .viewport = {0, 0, 1920, 1080},
                      .aim = aim,
                      .targets = &hero,
                      .target_count = 1};
    dg_director *director = NULL;
    dg_request request = {0};
    dg_sample sample;
    require_accepted(dg_director_create(&director, &rigs[0], NULL, NULL));
    require_accepted(dg_director_add_rig(director, &rigs[1], &request.rig, NULL));
    require_accepted(dg_director_update(director, &frame, &sample));
    require_accepted(dg_director_set_base(director, &request));
    require_accepted(dg_director_add_impulse(director, &impulse));
    require_accepted(dg_director_update(director, &frame, &sample));
    return director;
}

void measure_checkpoints(FILE *json) {
    static unsigned char bytes[1 << 15];
    dg_aim aim = dg_aim_default(NULL);
    dg_checkpoint_parts parts = {.director = blending_director(&aim), .aim = &aim};
    size_t size = 0;
    double save_ns = 0;
    double restore_ns = 0;
    for (int round = 0; round < CHECKPOINT_ROUNDS; round++) {
        double start = clock_ns();
        for (int i = 0; i < CHECKPOINTS; i++)
            require_accepted(dg_checkpoint_save(&parts, bytes, sizeof bytes, &size, NULL));
        keep_best(&save_ns, start, CHECKPOINTS);
        start = clock_ns();
        for (int i = 0; i < CHECKPOINTS; i++)
            require_accepted(dg_checkpoint_restore(&parts, bytes, size, NULL));
        keep_best(&restore_ns, start, CHECKPOINTS);
    }
    printf("\na checkpoint in a blend\n");
    report(json, (figure){"checkpoint_bytes", "its size", "bytes", (double)size, NO_TARGET, 0});
    report(json, (figure){"checkpoint_save_ns", "saving", "ns", save_ns, NO_TARGET, 0});
    report(json, (figure){"checkpoint_restore_ns", "restoring", "ns", restore_ns, NO_TARGET, 0});
    dg_director_destroy(parts.director);
}

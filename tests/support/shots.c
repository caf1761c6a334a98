#include "support/shots.h"

#include <stdio.h>

dg_rig_def fixed_rig(vec3 position) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rig.recipe = DG_RECIPE_FIXED;
    rig.fixed.position = position;
    return rig;
}

dg_rig_def tracking_rig(vec3 position) {
    dg_rig_def rig = fixed_rig(position);
    rig.fixed.track_target = true;
    return rig;
}

dg_rig_id add_rig(playground *p, const char *name, dg_rig_def rig) {
    dg_rig_id id = 0;
    (void)snprintf(rig.name, sizeof rig.name, "%s", name);
    CHECK_OK(dg_director_add_rig(director_of(p), &rig, &id, NULL));
    return id;
}

void change_to(playground *p, dg_rig_id rig, const dg_transition *transition) {
    CHECK_OK(dg_director_set_base(director_of(p), &(dg_request){.rig = rig}));
    if (transition) CHECK_OK(dg_director_set_next_transition(p->director, transition));
}

double finish_blend(playground *p) {
    int frames = 0;
    do {
        play_frame(p, TICK);
        CHECK(++frames < 6000);
    } while (p->sample.blend.active);
    return frames * TICK;
}

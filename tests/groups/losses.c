// What a group's sample says is out of view.
#include "groups/cast.h"

static void set_up(void) {
    call_cast(DG_PRESET_GROUP);
    p->rig.group.use_aim = true;
    p->frame.scene = NULL;
}

TestSuite(losses, .init = set_up, .fini = dismiss_cast);

Test(losses, a_member_that_does_not_fit_is_named) {
    cast[0].weight = 1000;
    cast[1].position.x = -500;
    play_frame(p, TICK);
    CHECK(p->sample.quality & DG_QUALITY_FRAMING_LOST);
    CHECK(p->sample.lost_target == 1 && p->sample.lost_edges == DG_LOST_LEFT);
}

Test(losses, a_centre_past_its_hard_limit_is_no_target) {
    p->rig.framing.hard_width = 0.01f;
    p->rig.collision.reaim = 0;
    p->rig.bounds = (dg_bounds_def){true, {-99, -99, -99}, {-0.3, 99, 99}, false};
    play_frame(p, TICK);
    CHECK(p->sample.lost_edges == (DG_LOST_FOCUS | DG_LOST_LIMIT | DG_LOST_RIGHT));
}

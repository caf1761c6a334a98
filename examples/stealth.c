// Perception with a plain boom. A guard walks behind a wall while the player spins the camera: what
// the game may draw of him depends only on the hero's own eyes and ears.
#include <dollygrip/dollygrip.h>
#include <stdio.h>

static void tell(const dg_percept *guard, double time) {
    printf("%.1f s: ", time);
    if (guard->grant == DG_GRANT_BODY) { // draw the parts in guard->parts
        printf("in sight at x = %.0f", guard->position.x);
    } else if (guard->grant == DG_GRANT_POSITION) { // draw a marker, never the body
        printf("remembered at x = %.0f", guard->position.x);
    } else { // at most an arrow along guard->direction
        printf("heard");
    }
    puts(guard->holds_lock ? ", locked" : "");
}

int main(void) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    dg_world *level = NULL;
    dg_director *camera = NULL;
    dg_perception *senses = NULL;
    dg_body wall = {.id = 1, .pose.position = {6, 2, -5}};
    if (dg_world_create(&level, NULL, NULL) ||
        dg_world_add_box(level, &wall, &(dg_vec3){5, 2, 0.05f}, NULL) ||
        dg_director_create(&camera, &rig, NULL, NULL) ||
        dg_perception_create(&senses, NULL, NULL)) {
        fprintf(stderr, "%s\n", dg_last_error()->message);
        return 1;
    }

    dg_sense hearing = {
        .grant = DG_GRANT_DIRECTION, .reach = DG_REACH_WALLS, .range = 20, .uncertainty = 2};
    dg_entity guard = {
        .id = 7, .position = {0, 1.6, -10}, .radius = 0.2f, .signal_mask = 1, .is_lockable = true};
    dg_perception_frame look = {.dt = 1.0 / 60, .eye.position = {0, 1.6, 0}};
    look.scene = dg_world_scene(level);
    look.entities = &guard;
    look.senses = &hearing;
    look.entity_count = look.sense_count = 1;

    dg_aim aim = dg_aim_default(NULL);
    dg_target hero = {.position = {0, 0, 0}};
    dg_frame frame = {.dt = look.dt, .aim = &aim, .targets = &hero, .target_count = 1};
    frame.viewport = (dg_viewport){.width = 1920, .height = 1080};
    frame.scene = look.scene;
    dg_sample shot = {0};
    dg_percept told = {0};
    for (int i = 0; i < 480; i++) {
        guard.position.x = i * frame.dt;
        if (dg_perception_update(senses, &look, NULL)) puts(dg_last_error()->message);
        dg_aim_apply(&aim, &(dg_aim_input){.mouse = {10, 0}}, frame.dt);
        if (dg_director_update(camera, &frame, &shot)) puts(dg_last_error()->message);

        const dg_percept *now = dg_perceived_find(dg_perception_result(senses), guard.id);
        if (!now || (now->source == told.source && now->holds_lock == told.holds_lock)) continue;
        tell(now, i * frame.dt);
        told = *now;
    }
    dg_perception_destroy(senses);
    dg_director_destroy(camera);
    dg_world_destroy(level);
    return 0;
}

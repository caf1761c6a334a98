// A cutscene takes the camera while the player is aiming, and is skipped before its blend is over.
// Each system holds a request of its own, so neither has to know what to go back to.
#include <dollygrip/dollygrip.h>
#include <stdio.h>
#include <stdlib.h>

enum { PRIORITY_AIMING = 10, PRIORITY_CUTSCENE = 100 };

static void must(dg_status status) {
    if (status == DG_OK) return;
    fprintf(stderr, "%s\n", dg_status_name(status));
    exit(1);
}

// Runs the game for some frames, and says what the camera does.
static void play(dg_director *camera, const char *happening, int frames) {
    puts(happening);
    dg_frame frame = {.dt = 1.0 / 60, .targets = &(dg_target){0}, .target_count = 1};
    frame.viewport = (dg_viewport){.width = 1920, .height = 1080};
    for (int i = 0; i < frames; i++) {
        dg_sample shot;
        dg_rig_def rig;
        must(dg_director_update(camera, &frame, &shot));
        must(dg_director_get_rig(camera, shot.rig, &rig));
        if (shot.events & DG_EVENT_BLEND_INTERRUPTED) puts("  the blend is interrupted");
        if (shot.events & DG_EVENT_ACTIVATED) printf("  %s is live\n", rig.name);
        if (shot.events & DG_EVENT_BLEND_FINISHED)
            printf("  arrived at z = %.1f\n", shot.position.z);
    }
}

int main(void) {
    dg_rig_def walking = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    dg_rig_def aiming = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    dg_rig_def balcony = walking;
    snprintf(balcony.name, sizeof balcony.name, "balcony");
    balcony.recipe = DG_RECIPE_FIXED;
    balcony.fixed = (dg_fixed_def){.position = {6, 5, -4}, .track_target = true};
    const dg_transition_rule transitions[] = {
        {"*", "balcony", {.duration = 2, .path = DG_BLEND_AROUND}},
        {"*", "*", {.duration = 0.4f, .keep_velocity = true}},
    };

    dg_director *camera = NULL;
    dg_request aim = {.priority = PRIORITY_AIMING}, cutscene = {.priority = PRIORITY_CUTSCENE};
    must(dg_director_create(&camera, &walking, NULL, NULL));
    must(dg_director_add_rig(camera, &aiming, &aim.rig, NULL));
    must(dg_director_add_rig(camera, &balcony, &cutscene.rig, NULL));
    must(dg_director_set_transitions(camera, transitions, 2, NULL));
    play(camera, "the game starts", 60);

    dg_token aim_token, cutscene_token;
    must(dg_director_acquire(camera, &aim, &aim_token));
    play(camera, "the player aims", 60);
    must(dg_director_acquire(camera, &cutscene, &cutscene_token));
    play(camera, "a cutscene starts", 60);
    must(dg_director_release(camera, &cutscene_token));
    play(camera, "the player skips it", 60);
    must(dg_director_release(camera, &aim_token));
    play(camera, "the player stops aiming", 60);

    dg_director_destroy(camera);
    return 0;
}

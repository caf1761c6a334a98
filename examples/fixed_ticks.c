// A game that simulates 50 ticks a second and draws at any rate. The aim advances in the tick, and
// the camera once for each frame drawn, on the hero as drawn. Every rate ends on the same picture.
#include <dollygrip/dollygrip.h>
#include <stdio.h>
#include <stdlib.h>

#define TICK (1.0 / 50)
#define RUNNING_SPEED 4.0

typedef struct game {
    uint64_t tick;
    /// Seconds that have passed and that no tick has simulated yet.
    double owed;
    dg_aim aim;
    /// How far the hero had run along -Z, at the last tick and at the one before.
    double run, previous_run;
} game;

static void must(dg_status status) {
    if (status == DG_OK) return;
    fprintf(stderr, "%s\n", dg_status_name(status));
    exit(1);
}

// Input is gathered once a frame and consumed by the first tick, however many or few there are.
static void simulate(game *g, const dg_aim_input *input, double dt) {
    must(dg_aim_gather(&g->aim, input, dt));
    g->owed += dt;
    while (g->owed >= TICK) {
        g->owed -= TICK;
        g->tick++;
        must(dg_aim_tick(&g->aim, TICK));
        g->previous_run = g->run;
        g->run += RUNNING_SPEED * TICK;
    }
}

static dg_sample look(game *g, dg_director *camera, double dt) {
    double alpha = g->owed / TICK;
    dg_target hero = {.position.z = -(g->previous_run + alpha * (g->run - g->previous_run))};
    dg_aim aim; // shows the mouse at once, without waiting for a tick
    must(dg_aim_preview(&g->aim, g->owed, &aim));

    dg_frame frame = {.dt = dt, .aim = &aim, .targets = &hero, .target_count = 1};
    frame.viewport = (dg_viewport){.width = 1920, .height = 1080};
    frame.previous_tick = g->tick - 1;
    frame.current_tick = g->tick;
    frame.alpha = (float)alpha;
    dg_sample shot;
    must(dg_director_update(camera, &frame, &shot));
    must(dg_aim_take_advice(&g->aim, &shot.aim_advice)); // the rig's limits, for the real aim
    return shot;
}

static void play_two_seconds(int frame_rate) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    dg_director *camera = NULL;
    must(dg_director_create(&camera, &rig, NULL, NULL));
    game g = {.tick = 1, .aim = dg_aim_default(NULL)};
    dg_sample shot = {0};
    for (int i = 0; i < 2 * frame_rate; i++) { // the mouse makes a quarter turn to the left
        double dt = 1.0 / frame_rate;
        float mouse = (float)(-DG_PI / 4 * dt / rig.aim.mouse_sensitivity);
        simulate(&g, &(dg_aim_input){.mouse.x = mouse}, dt);
        shot = look(&g, camera, dt);
    }
    printf("at %d Hz the eye ends at x = %.2f, z = %.2f\n", frame_rate, shot.position.x,
           shot.position.z);
    dg_director_destroy(camera);
}

int main(void) {
    play_two_seconds(30);
    play_two_seconds(144);
    return 0;
}

// Along the cave's route the player is always in view, and the picture never jumps.
#include "cave_walk.h"

CANVAS_SUITE(legibility);

/// Large enough that a hundredth of the player is several pixels.
enum { WIDE = 320, HIGH = 192, ROUTE_STRIDE = 60 };

static int player_pixels(const renderer *drawer) {
    static uint8_t read[WIDE * HIGH];
    CHECK(renderer_read_shown(drawer, 0, read));
    int count = 0;
    for (int i = 0; i < WIDE * HIGH; i++) count += read[i] == RENDER_SHOWS_SUBJECT;
    return count;
}

/// Against the same view of the player alone, which the canvas draws with no level.
static double hidden_share(cave_walk *trip) {
    cave_walk_draw(trip);
    dg_sample sample = trip->run.sample;
    sample.cutaway.aperture = (dg_aperture){0};
    render_view view = {.sample = &sample, .viewport = trip->view.viewport, .aliased = true};
    failure why;
    CHECK(renderer_draw(
        canvas, &(render_frame){WIDE, HIGH, &view, 1, trip->things, .thing_count = 1}, &why));
    int whole = player_pixels(canvas);
    CHECK_AT_LEAST(whole, 300);
    return 1 - (double)player_pixels(trip->drawer) / whole;
}

Test(legibility, the_level_hides_at_most_a_hundredth_of_the_player) {
    cave_walk *trip = cave_walk_open((cave_options){0});
    trip->view.viewport = (dg_viewport){0, 0, WIDE, HIGH};
    trip->view.aliased = true;
    trip->draws_player_alone = true;
    double worst = 0;
    for (int frame = 0; cave_walk_step(trip); frame++) {
        if (frame % ROUTE_STRIDE != 0 && !wants_every_frame()) continue;
        // A frame a second is no history, and would take half a minute to spread a new cell.
        if (!wants_every_frame()) trip->run.sample.discontinuity += (uint64_t)frame;
        double hidden = hidden_share(trip);
        if (hidden > 0.01) cr_expect_fail("%.1f%% is hidden in frame %d", 100 * hidden, frame);
        worst = fmax(worst, hidden);
    }
    cr_log_info("at worst %.2f%% of the player is hidden", 100 * worst);
    cave_walk_close(trip);
}

/// The share of the pixels that have changed between cap and opening since the last call.
static double cap_turnover(cave_walk *trip) {
    static shown last;
    shown now;
    cave_walk_draw(trip);
    CHECK(renderer_read_shown(trip->drawer, 0, (uint8_t *)now.at));
    int changed = 0;
    for (int i = 0; i < PIXEL_COUNT; i++)
        changed += ((now.at[i / WIDTH][i % WIDTH] ^ last.at[i / WIDTH][i % WIDTH]) &
                    RENDER_SHOWS_CAP) != 0;
    last = now;
    return (double)changed / PIXEL_COUNT;
}

Test(legibility, the_destroyed_wall_goes_from_aperture_to_opening_without_a_jump) {
    cave_walk *trip = cave_walk_open((cave_options){0});
    trip->view.aliased = trip->draws_player_alone = true;
    while (!trip->run.route.ticks[trip->run.next].wall_is_destroyed) CHECK(cave_walk_step(trip));
    CHECK(trip->run.sample.cutaway.aperture.openness == 1);
    cap_turnover(trip);
    CHECK(cave_walk_step(trip) && trip->run.cave.wall_is_destroyed);
    double at_the_event = cap_turnover(trip), worst = 0;
    // The rock gives way once the player has turned and seen what the wall hid.
    for (int known_for = 0; known_for < 40;
         known_for += dg_perceived_knows_cell(trip->view.perceived, CAVE_VAULT)) {
        CHECK(cave_walk_step(trip));
        worst = fmax(worst, cap_turnover(trip));
    }
    cr_log_info("the cap changes on %.1f%% of the pixels at the event, and at most %.1f%% after",
                100 * at_the_event, 100 * worst);
    CHECK_AT_MOST(fmax(at_the_event, worst), 0.05);
    cave_walk_close(trip);
}

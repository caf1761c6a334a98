// Along the cave's route the player is always in view, and the picture never jumps.
#include "expedition.h"

EASEL_SUITE(legibility);

/// Large enough that a hundredth of the player is several pixels.
enum { WIDE = 320, HIGH = 192, ROUTE_STRIDE = 60 };

static int player_pixels(const renderer *drawer) {
    static uint8_t read[WIDE * HIGH];
    CHECK(renderer_read_shown(drawer, 0, read));
    int count = 0;
    for (int i = 0; i < WIDE * HIGH; i++) count += read[i] == RENDER_SHOWS_SUBJECT;
    return count;
}

/// Against the same view of the player alone, which the easel draws with no level.
static double hidden_share(expedition *trip) {
    expedition_draw(trip);
    dg_sample sample = trip->run.sample;
    sample.cutaway.aperture = (dg_aperture){0};
    render_view view = {.sample = &sample, .viewport = trip->view.viewport, .aliased = true};
    failure why;
    CHECK(renderer_draw(
        easel, &(render_frame){WIDE, HIGH, &view, 1, trip->things, .thing_count = 1}, &why));
    int whole = player_pixels(easel);
    CHECK_AT_LEAST(whole, 300);
    return 1 - (double)player_pixels(trip->drawer) / whole;
}

Test(legibility, the_level_hides_at_most_a_hundredth_of_the_player) {
    expedition *trip = expedition_open((cave_options){0});
    trip->view.viewport = (dg_viewport){0, 0, WIDE, HIGH};
    trip->view.aliased = true;
    trip->draws_player_alone = true;
    double worst = 0;
    for (int frame = 0; expedition_step(trip); frame++) {
        if (frame % ROUTE_STRIDE != 0 && !wants_every_frame()) continue;
        double hidden = hidden_share(trip);
        if (hidden > 0.01) cr_expect_fail("%.1f%% is hidden in frame %d", 100 * hidden, frame);
        worst = fmax(worst, hidden);
    }
    cr_log_info("at worst %.2f%% of the player is hidden", 100 * worst);
    expedition_close(trip);
}

Test(legibility, the_picture_does_not_jump_when_the_wall_that_is_cut_away_is_destroyed) {
    expedition *trip = expedition_open((cave_options){0});
    trip->view.aliased = true;
    while (!trip->run.route.moments[trip->run.next + 1].wall_is_destroyed)
        CHECK(expedition_step(trip));
    CHECK(trip->run.sample.cutaway.aperture.openness == 1);
    photo frames[3];
    for (int i = 0; i < 3; i++) {
        frames[i] = expedition_shoot(trip);
        if (i < 2) CHECK(expedition_step(trip));
    }
    CHECK(trip->run.cave.wall_is_destroyed);
    double usual = difference(&frames[0], &frames[1], WHOLE);
    double at_the_event = difference(&frames[1], &frames[2], WHOLE);
    cr_log_info("a frame changes by %.3f before the event, and %.3f at it", usual, at_the_event);
    CHECK_AT_MOST(at_the_event, usual + 1);
    expedition_close(trip);
}

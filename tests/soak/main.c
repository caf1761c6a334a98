// The soak: hours of play on one director, with no unsafe frame, no drift and no growth.
// CONTRIBUTING.md gives the method. A round is an improvised act, and then the scripted one.
#include "flat.h"
#include "watch.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum { MINUTES_A_ROUND = 2, ROUNDS_AN_HOUR = 30, MOST_MINUTES = 1000000 };

/// The first hour, the last, or all between. A short run takes halves for hours.
typedef struct period {
    stretch sums;
    /// The least processor seconds that one scripted act took.
    double best_time;
    /// At its end.
    double world_bytes, resident_kib;
} period;

static game played;
static flat_game flat;
static watch seen;
static uint64_t failed_updates;
static bool has_failed;

static void play_act(uint64_t seed, stretch *sums) {
    game_start_act(&played, seed);
    while (game_step(&played)) {
        flat_step(&flat, &played);
        dg_sample sample;
        if (dg_director_update(played.director, &played.frame, &sample) != DG_OK) {
            if (++failed_updates <= 5)
                printf("an update failed: %s\n", dg_director_error(played.director));
            continue;
        }
        game_take_turn(&played, &sample.aim_advice);
        watch_frame(&seen, &played, &sample, sums);
        game_take_sample(&played, &sample);
    }
}

static period play_rounds(long count) {
    period result = {.best_time = HUGE_VAL};
    for (long round = 0; round < count; round++) {
        play_act(played.acts_done + 1, &result.sums);
        clock_t start = clock();
        play_act(SCRIPTED_SEED, &result.sums);
        result.best_time = fmin(result.best_time, (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    result.resident_kib = (double)usage.ru_maxrss;
    result.world_bytes = (double)played.level.memory.live_bytes;
    return result;
}

static void show(const char *label, double value) { printf("  %-52s %12.7g\n", label, value); }

static void judge(const char *label, double value, double low, double high) {
    bool is_met = value >= low && value <= high;
    has_failed |= !is_met;
    printf("  %-52s %12.7g  (%g to %g)%s\n", label, value, low, high, is_met ? "" : "  FAILED");
}

static void judge_some(const char *label, uint64_t count) {
    judge(label, (double)count, 1, HUGE_VAL);
}

static void report_play(void) {
    puts("play");
    judge_some("frames published", seen.frames);
    judge("rigs that were never live", played.rail_rig + 1. - __builtin_popcount(seen.rigs_seen), 0,
          0);
    judge_some("blends finished", seen.blends_finished);
    judge_some("blends interrupted", seen.blends_interrupted);
    judge_some("impulses", played.impulses);
    judge_some("portal warps", played.warps);
    judge_some("origin shifts", played.shifts);
    judge_some("blockers that appeared or vanished", played.blocker_changes);
    judge_some("frames with a compressed boom", seen.compressed);
    judge_some("frames with shake held back from a wall", seen.shake_held_back);
    show("cuts that walls forced", (double)seen.wall_cuts);
    // Some of these would start the camera afresh, and so hide drift.
    judge("other cuts after the first frame", (double)seen.other_cuts, 0, 0);
    show("turns of the aim", played.aim.yaw / (2 * DG_PI));
    show("the level's distance from the origin, m", vec3_length(played.level.yards[0].translation));
}

static void report_safety(void) {
    puts("safety");
    judge("failed updates", (double)failed_updates, 0, 0);
    judge("frames that clip", (double)seen.clipped, 0, 0);
    judge("frames that tunnel", (double)seen.tunnelled, 0, 0);
    show("least gap beyond the near plane's corners, m", seen.least_gap);
}

static void report_drift(const stretch *early, const stretch *late) {
    puts("drift");
    judge("late frames that stray from the first act's, %", 100 * late->strays / late->frames, 0,
          1);
    show("the furthest that a late eye is, m", late->worst_stray);
    judge("error in a quaternion's length", seen.length_error, 0, 1e-6);
    judge("error in the orbit's radius, m", seen.radius_error, 0, 1e-5);
    judge("error in the orbit's eye, m", seen.orbit_error, 0, 1e-4);
    judge("error in the rail's eye, m", seen.rail_error, 0, 1e-4);
    // These are means of noise, which settle with the square root of the frames.
    double slack = 10 / sqrt(late->calm_frames);
    double share = early->calm_frames / late->calm_frames;
    judge("shake's rms angle, late over early",
          sqrt(share * late->shake_squares / early->shake_squares), 1 - slack, 1 + slack);
    judge("shake's rms acceleration, late over early",
          sqrt(share * late->jolt_squares / early->jolt_squares), 1 - slack, 1 + slack);
}

static void report_flat(void) {
    puts("2D");
    judge_some("frames", flat.frames);
    judge("failed updates", (double)flat.failed, 0, 0);
    judge("frames that show the outside of the rooms", (double)flat.outside, 0, 0);
    judge("frames that lose the hero", (double)flat.lost, 0, 0);
    judge("how far an act ends from the first, pixels", flat.worst_stray, 0, 1e-3);
}

static void report_growth(const period *early, const period *late, size_t allocations) {
    puts("growth");
    judge("allocations by the director and its trace", (double)allocations, 0, 0);
    judge("the world's bytes, late less early", late->world_bytes - early->world_bytes, 0, 0);
    judge("peak resident KiB, late less early", late->resident_kib - early->resident_kib, 0, 512);
    judge("queries an update, late over early",
          late->sums.queries / late->sums.frames / (early->sums.queries / early->sums.frames), 0.99,
          1.01);
    // Times depend on the machine's load, so they fail nothing.
    show("processor time an act, late over early", late->best_time / early->best_time);
}

int main(int argc, char **argv) {
    char *end = NULL;
    long minutes = argc == 2 ? strtol(argv[1], &end, 10) : 0;
    if (minutes < 2L * MINUTES_A_ROUND || minutes > MOST_MINUTES || minutes % MINUTES_A_ROUND ||
        *end) {
        (void)fprintf(stderr, "usage: test-soak MINUTES, an even number from 4 to %d\n",
                      MOST_MINUTES);
        return 2;
    }
    long rounds = minutes / MINUTES_A_ROUND;
    long hour = rounds / 2 < ROUNDS_AN_HOUR ? rounds / 2 : ROUNDS_AN_HOUR;
    // Printing first keeps the pages of stdio from counting as growth.
    printf("%ld simulated minutes\n", minutes);
    game_open(&played);
    flat_open(&flat, &played);
    size_t allocations_at_start = played.memory.allocations;
    period early = play_rounds(hour);
    play_rounds(rounds - 2 * hour);
    period late = play_rounds(hour);

    report_play();
    report_safety();
    report_drift(&early.sums, &late.sums);
    report_flat();
    report_growth(&early, &late, played.memory.allocations - allocations_at_start);
    dg_director_destroy(flat.director);
    game_close(&played);
    judge("bytes never released",
          (double)(played.memory.live_bytes + played.level.memory.live_bytes), 0, 0);
    return has_failed;
}

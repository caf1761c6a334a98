#include "fixture.h"
#include "system/process.h"

#include "play/screen.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

GAME_SUITE(files);

#define RIG_AT(distance)                                                                           \
    "version: 1\nrigs:\n  hero: {preset: third-person, orbit.distance: " distance "}\n"

static const play_input IDLE = {0};

static void start_with_file(void) {
    write_text("hero.yaml", RIG_AT("3"));
    choice.rig.source = "hero.yaml";
    start();
}

static bool screen_shows(const char *words) {
    hud shown;
    hud_compose(&shown, &played, (dg_viewport){.width = 1920, .height = 1080}, 0);
    for (size_t i = 0; i < shown.count; i++)
        if (strstr(shown.texts[i].text, words)) return true;
    return false;
}

static void expect_boom(double length) {
    run_frames(&IDLE, 20, 0.2);
    EXPECT_NEAR(picture(MAIN_CAMERA)->requested_distance, length, 1e-3);
}

Test(files, a_saved_rig_takes_effect_without_a_cut) {
    start_with_file();
    uint64_t cuts = picture(MAIN_CAMERA)->discontinuity;
    write_text("hero.new", RIG_AT("5"));
    cr_assert(rename("hero.new", "hero.yaml") == 0);
    expect_boom(5);
    cr_assert(picture(MAIN_CAMERA)->discontinuity == cuts);
}

Test(files, a_bad_or_missing_file_is_shown_and_the_last_good_rig_kept) {
    start_with_file();
    write_text("hero.yaml", RIG_AT("far"));
    expect_boom(3);
    cr_assert(screen_shows("hero.yaml:3:"));
    cr_assert(remove("hero.yaml") == 0);
    expect_boom(3);
    cr_assert(screen_shows("hero.yaml") && !screen_shows("hero.yaml:3:"));
    run_frames(&(play_input){.scene = 2}, 1, TICK);
    run_frames(&(play_input){.scene = 1}, 1, TICK);
    expect_boom(3);
    write_text("hero.yaml", RIG_AT("2.5"));
    run_frames(&(play_input){.scene = 1}, 1, TICK);
    cr_assert(!screen_shows("hero.yaml"));
    expect_boom(2.5);
}

Test(files, a_rig_may_be_renamed_any_number_of_times) {
    start_with_file();
    for (int i = 0; i < 40; i++) {
        char text[128];
        snprintf(text, sizeof text, "version: 1\nrigs: {r%d: {orbit.distance: 2}}%*s\n", i, i, "");
        write_text("hero.yaml", text);
        run_frames(&IDLE, 1, TICK);
    }
    cr_assert_str_eq(played.cameras[MAIN_CAMERA].rig.name, "r39");
    expect_boom(2);
}

enum { RECORDED_FRAMES = 120 };

static void record_take(dg_dvec3 eyes[RECORDED_FRAMES]) {
    start();
    run_frames(&(play_input){.move.y = 1, .zoom = 0.1f}, 20, TICK);
    for (int i = 0; i < RECORDED_FRAMES; i++) {
        play_input input = {.move = {0.5f, 0.8f}, .look.x = 0.7f, .throttle = 1};
        // Back out before the change of rig, since a route takes new zoom limits without a blend.
        input.zoom = i >= 30 && i < 50 ? -0.1f : 0;
        input.pressed[ACTION_RECORD] = i == 0;
        input.pressed[ACTION_SHAKE] = i == 10;
        input.pressed[ACTION_JUMP] = i == 20;
        input.pressed[ACTION_NEXT_RIG] = i == 60;
        run_frames(&input, 1, i % 3 ? 0.011 : 0.03);
        eyes[i] = picture(MAIN_CAMERA)->position;
    }
    press(ACTION_RECORD);
}

static void expect_replay(const char *name) {
    dg_dvec3 eyes[RECORDED_FRAMES];
    choice.scene = name;
    record_take(eyes);
    // NOLINTNEXTLINE(cert-env33-c): the command that was printed is what is tested.
    FILE *poses = popen("PATH=\"" COMMAND_FOLDER ":$PATH\" sh report.txt", "r");
    char line[1024];
    cr_assert(poses && fgets(line, sizeof line, poses));
    for (int i = 0; i < RECORDED_FRAMES; i++) {
        cr_assert(fgets(line, sizeof line, poses));
        char *cell = strchr(line, ',');
        dg_dvec3 eye;
        eye.x = strtod(cell + 1, &cell);
        eye.y = strtod(cell + 1, &cell);
        eye.z = strtod(cell + 1, &cell);
        double error = dvec3_length(between(eye, eyes[i]));
        cr_assert(error < 1e-3, "row %d is %g m out", i, error);
    }
    cr_assert(!fgets(line, sizeof line, poses) && pclose(poses) == 0);
}

Test(files, run_replays_a_take_on_foot) { expect_replay("course"); }
Test(files, run_replays_a_take_in_2d) { expect_replay("platformer"); }
Test(files, run_replays_a_take_in_a_vehicle) { expect_replay("chase"); }
Test(files, run_replays_a_take_on_a_rail) { expect_replay("rail"); }

Test(files, run_replays_a_take_of_the_cutaway_in_the_users_level) {
    write_text("yard.obj", "v -30 0 30\nv 30 0 30\nv 0 0 -60\nf 1 2 3\n"
                           "g wall\nv -30 0 3\nv 30 0 3\nv 0 9 3\nf 4 5 6\n");
    write_text("yard.yaml",
               "version: 1\nregions:\n  - {id: 7, half_size: [99, 99, 99], distance_max: 3}\n");
    choice.level =
        (level_choice){.path = "yard.obj", .protects = {{"wall"}, 1}, .affordances = "yard.yaml"};
    choice.rig.source = "cutaway";
    start();
    const dg_cutaway_receipt *receipt = &picture(MAIN_CAMERA)->cutaway.receipt;
    cr_assert(receipt->region == 7 && receipt->has_perception);
    failure why;
    cr_assert(game_close(&played, &why));
    expect_replay(NULL);
}

Test(files, a_take_spares_earlier_ones_and_survives_quitting) {
    write_text("take-1.yaml", "mine");
    start();
    press(ACTION_RECORD);
    failure why;
    struct stat file;
    cr_assert(game_close(&played, &why));
    cr_assert(stat("take-1.yaml", &file) == 0 && file.st_size == 4);
    cr_assert(stat("take-2.csv", &file) == 0 && file.st_size > 0);
}

static void set_disk_full(bool is_full) {
    struct rlimit limit;
    process_prepare(output_remove_pending);
    cr_assert(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    cr_assert(setrlimit(RLIMIT_FSIZE, &limit) == 0);
}

static void expect_no_take(const char *message) {
    set_disk_full(false); // Coverage counters are written to files too.
    glob_t found;
    cr_assert(!played.recorder.is_recording);
    cr_assert(strstr(message, "take-1.") && strstr(message, "cannot write: File too large"), "%s",
              message);
    cr_assert(glob("take-*", 0, NULL, &found) == GLOB_NOMATCH);
    cr_assert(glob(".dollygrip-*", 0, NULL, &found) == GLOB_NOMATCH);
}

Test(files, a_take_does_not_start_on_a_full_disk) {
    start();
    set_disk_full(true);
    press(ACTION_RECORD);
    expect_no_take(played.notice.message);
}

Test(files, a_take_ends_when_the_disk_fills) {
    start();
    press(ACTION_RECORD);
    set_disk_full(true);
    for (int i = 0; i < 5000 && played.recorder.is_recording; i++) run_frames(&IDLE, 1, TICK);
    expect_no_take(played.notice.message);
}

Test(files, quitting_reports_a_take_that_a_full_disk_loses) {
    start();
    press(ACTION_RECORD);
    set_disk_full(true);
    failure why;
    cr_assert(!game_close(&played, &why));
    expect_no_take(why.message);
}

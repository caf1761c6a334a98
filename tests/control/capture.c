#include "support/check.h"

static dg_capture capture;

static dg_capture_output step(dg_capture_input input) {
    dg_capture_output out;
    CHECK_OK(dg_capture_update(&capture, &input, &out));
    return out;
}

static const dg_capture_input HELD = {.button = true, .mouse = {5, -2}};
static const dg_capture_input LET_GO = {.mouse = {5, -2}};

Test(capture, lasts_while_the_button_is_held_and_puts_the_pointer_back) {
    dg_capture_output out = step((dg_capture_input){.button = true, .cursor = {300, 200}});
    CHECK(out.grab && !out.release && capture.captured);
    out = step(HELD);
    CHECK(!out.grab && !out.release && capture.captured);
    out = step(LET_GO);
    CHECK(!out.grab && out.release && !capture.captured);
    CHECK(out.cursor.x == 300 && out.cursor.y == 200);
    CHECK(!step(LET_GO).release);
}

Test(capture, only_movement_made_while_captured_is_for_looking) {
    CHECK(step(LET_GO).mouse.x == 0);
    CHECK(step(HELD).mouse.x == 0);
    CHECK(step(HELD).mouse.x == 5);
    CHECK(step(LET_GO).mouse.y == -2);
    CHECK(step(LET_GO).mouse.y == 0);
}

Test(capture, escape_or_lost_focus_frees_the_pointer_until_the_next_press) {
    for (int i = 0; i < 2; i++) {
        CHECK(step(HELD).grab);
        dg_capture_input interrupted = HELD;
        *(i ? &interrupted.release : &interrupted.unfocused) = true;
        dg_capture_output out = step(interrupted);
        CHECK(out.release && out.mouse.x == 0);
        CHECK(!step(HELD).grab);
        CHECK(!step(LET_GO).release);
    }
}

Test(capture, a_drag_that_starts_on_the_interface_never_captures) {
    CHECK(!step((dg_capture_input){.button = true, .over_interface = true}).grab);
    CHECK(!step(HELD).grab);
}

Test(capture, a_latch_outlasts_the_button) {
    capture.latch = true;
    CHECK(step(HELD).grab);
    CHECK(!step(LET_GO).release && step(LET_GO).mouse.x == 5);
    CHECK(!step(HELD).grab);
    CHECK(step((dg_capture_input){.release = true}).release);
}

Test(capture, ending_releases_once) {
    step(HELD);
    dg_capture_output out;
    CHECK_OK(dg_capture_end(&capture, &out));
    CHECK(out.release && !capture.captured);
    CHECK_OK(dg_capture_end(&capture, &out));
    CHECK(!out.release);
}

Test(capture, bad_input_changes_nothing) {
    dg_capture_output out = {.release = true};
    dg_capture_input bad = {.button = true, .mouse = {NAN, 0}};
    CHECK_STATUS(dg_capture_update(&capture, &bad, &out), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_capture_update(&capture, &HELD, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_capture_update(NULL, &HELD, &out), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_capture_end(NULL, &out), DG_ERROR_ARGUMENT);
    CHECK(!capture.captured && !capture.button && out.release);
}

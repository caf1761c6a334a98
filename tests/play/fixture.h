// Small levels, and a game in a folder of the test's own.
#ifndef TESTS_PLAY_FIXTURE_H
#define TESTS_PLAY_FIXTURE_H

#include "play/game.h"

#include <criterion/criterion.h>

// The core's own vector names, which support/check.h brings, are not wanted beside the game's.
#define EXPECT_NEAR(actual, expected, tolerance)                                                   \
    cr_assert(fabs((double)(actual) - (double)(expected)) <= (tolerance), "%s is %.9g, not %.9g",  \
              #actual, (double)(actual), (double)(expected))

#define GAME_SUITE(name) TestSuite(name, .init = enter_folder, .fini = leave_folder)

extern game_choice choice;
extern game played;

void enter_folder(void);
void leave_folder(void);
void write_text(const char *path, const char *text);

/// Opens `played` with `choice`, and gives it a first frame of no length.
void start(void);
void run_frames(const play_input *input, int count, double dt);
/// One frame, a tick long, in which a key goes down.
void press(action key);
const dg_sample *picture(int which);

/// The caller destroys the world, and frees `out` unless it is NULL.
dg_world *world_of(const aabb *boxes, size_t count, level *out);

#endif

// `render` and `play`, in a build that has no OpenGL or no SDL2.
#include "cli/options.h"

static exit_status refuse(int argc, char **argv, failure *why) {
    (void)argc;
    fail(why, "dollygrip %s: this build cannot draw, which takes Linux, SDL2, libepoxy and stb",
         argv[0]);
    return EXIT_BAD_INPUT;
}

#define LEFT_OUT "Not in this build, which cannot draw."
const command RENDER_COMMAND = {"render", "", LEFT_OUT, refuse};
const command PLAY_COMMAND = {"play", "", LEFT_OUT, refuse};

// `render` and `play`, in a build that has no OpenGL or no SDL2.
#include "cli/options.h"

#include <string.h>

static exit_status refuse(int argc, char **argv, failure *why) {
    const command *self = strcmp(argv[0], "play") == 0 ? &PLAY_COMMAND : &RENDER_COMMAND;
    exit_status status = EXIT_BAD_INPUT;
    if (argc == 2 && strcmp(argv[1], "--help") == 0 &&
        !options_parse(self, argc, argv, NULL, NULL, &status, why))
        return status;
    fail(why, "dollygrip %s: this build cannot draw, which takes Linux, SDL2, libepoxy and stb",
         self->name);
    return status;
}

#define LEFT_OUT "Not in this build, which cannot draw."
const command RENDER_COMMAND = {"render", "", LEFT_OUT, refuse};
const command PLAY_COMMAND = {"play", "", LEFT_OUT, refuse};

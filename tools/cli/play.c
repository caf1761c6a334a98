// dollygrip play: a small game around the camera.
#include "cli/render.h"
#include "play/screen.h"

#include <signal.h>

typedef struct play_choice {
    game_choice game;
    picture_size size;
} play_choice;

static const cli_option PLAY_OPTIONS[] = {
    {"scene", "NAME", "Start in a bundled scene, such as chase or platformer.", store_text,
     offsetof(play_choice, game.scene)},
    {"size", "WxH", "Of the window. The default is 1280x720.", store_size,
     offsetof(play_choice, size)},
    {"out", "FOLDER", "Where routes and screenshots go. The default is this one.", store_text,
     offsetof(play_choice, game.folder)},
    {0},
};

static bool check_choice(game_choice *choice, const char *operand, failure *why) {
    struct stat folder;
    const scene_def *named = NULL;
    if (operand && scene_find(operand, &named, why)) {
        if (choice->scene) return fail_usage(why, &PLAY_COMMAND, "the scene is given twice");
        choice->scene = operand;
        operand = NULL;
    }
    if (operand && choice->level.path)
        return fail_usage(why, &PLAY_COMMAND, "the level is given twice");
    if (operand) choice->level.path = operand;
    if (!choice->level.path && !level_choice_load(&choice->level, &(level){0}, why)) return false;
    if (stat(choice->folder, &folder) != 0) return fail_errno(why, choice->folder, "write in it");
    return S_ISDIR(folder.st_mode) || fail(why, "%s: it is not a folder", choice->folder);
}

static bool play_game(const play_choice *choice, failure *why) {
    // SDL turns these into a request to quit, which saves a recording, but only if they have no
    // handler.
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    game state;
    failure later;
    bool played = game_open(&state, &choice->game, why) &&
                  window_play(&state, choice->size.width, choice->size.height, why);
    return game_close(&state, played ? why : &later) && played;
}

static exit_status play(int argc, char **argv, failure *why) {
    play_choice choice = {.game = {.folder = ".", .report = stdout}, .size = {1280, 720}};
    const option_group groups[] = {{PLAY_OPTIONS, &choice},
                                   {LEVEL_OPTIONS, &choice.game.level},
                                   {AFFORDANCE_OPTIONS, &choice.game.level},
                                   {RIG_OPTIONS, &choice.game.rig},
                                   {0}};
    const char *operand = "";
    exit_status status = EXIT_DONE;
    if (!options_parse(&PLAY_COMMAND, argc, argv, groups, &operand, &status, why)) return status;
    bool ok = check_choice(&choice.game, *operand ? operand : NULL, why) && play_game(&choice, why);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command PLAY_COMMAND = {"play", "[LEVEL|SCENE] [OPTION]...",
                              "Walk, drive and fly with the camera, in a window.", play};

#include "fixture.h"

#include <ftw.h>
#include <stdlib.h>
#include <unistd.h>

game_choice choice;
game played;

static char folder[] = "/tmp/dollygrip-test-XXXXXX";

void enter_folder(void) {
    cr_assert(mkdtemp(folder) && chdir(folder) == 0);
    choice.folder = ".";
    choice.report = fopen("report.txt", "w");
    cr_assert(choice.report);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void leave_folder(void) {
    failure why;
    (void)game_close(&played, &why);
    fclose(choice.report);
    nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    cr_assert(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

void start(void) {
    failure why;
    cr_assert(game_open(&played, &choice, &why), "%s", why.message);
    run_frames(&(play_input){0}, 1, 0);
}

void run_frames(const play_input *input, int count, double dt) {
    const camera *view = &played.cameras[MAIN_CAMERA];
    for (int i = 0; i < count; i++) {
        game_advance(&played, input, (dg_viewport){.width = 1920, .height = 1080}, dt);
        if (view->failed) cr_assert_fail("%s", dg_director_error(view->director));
    }
}

void press(action key) {
    play_input input = {0};
    input.pressed[key] = input.held[key] = true;
    run_frames(&input, 1, TICK);
}

const dg_sample *picture(int which) { return &played.cameras[which].sample; }

dg_world *world_of(const aabb *boxes, size_t count, level *out) {
    level built = {0};
    dg_world *world = NULL;
    failure why;
    for (size_t i = 0; i < count; i++) cr_assert(level_add_box(&built, boxes[i], &why));
    cr_assert(level_create_world(&built, &world, &why));
    if (out)
        *out = built;
    else
        level_free(&built);
    return world;
}

#include "cli/album.h"

#include "io/file_name.h"
#include "render/png.h"

#include <errno.h>
#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SHEET_SIDE 12000
#define SHEET_NAME "sheet.png"

static bool is_png(const char *path) { return file_name_ends_in(path, ".png"); }

static bool make_folder(const char *path, failure *why) {
    return g_mkdir_with_parents(path, 0777) == 0 || fail_errno(why, path, "make the folder");
}

bool album_open(album *self, failure *why) { return make_folder(self->out, why); }

bool album_open_sheet(album *self, picture_size each, size_t count, failure *why) {
    double columns = fmax(floor(sqrt((double)count / self->footage->side_count)), 1);
    double width = columns * (each.width + GUTTER) + GUTTER;
    double height = ceil((double)count / columns) * (each.height + GUTTER) + GUTTER;
    if (fmax(width, height) > MAX_SHEET_SIDE)
        return fail(why,
                    "a sheet of %zu pictures would be %.0fx%.0f pixels, and a side may be %d; "
                    "lower --frames or --size",
                    count, width, height, MAX_SHEET_SIDE);
    self->columns = (size_t)columns;
    return picture_create(&self->sheet, (picture_size){(int)width, (int)height}, why) &&
           (is_png(self->out) || make_folder(self->out, why));
}

void album_close(album *unwanted) { free(unwanted->sheet.pixels); }

static bool write_png(const album *self, const char *path, const picture *written, failure *why) {
    output file = {0};
    picture_size size = written->size;
    bool ok = output_open(&file, path, why) && footage_spared_by(self->footage, &file, why) &&
              output_is_apart(self->other, &file, why) &&
              png_deliver(&file, written->pixels, size.width, size.height, why);
    output_close(&file, 1);
    return ok;
}

static bool write_in_folder(const album *self, const char *name, const picture *written,
                            failure *why) {
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s", self->out, name) < (int)sizeof path)
        return write_png(self, path, written, why);
    errno = ENAMETOOLONG;
    return fail_errno(why, self->out, "write in it");
}

static void paste(album *to, size_t index, const picture *pasted) {
    size_t width = (size_t)pasted->size.width, height = (size_t)pasted->size.height;
    size_t left = GUTTER + index % to->columns * (width + GUTTER);
    size_t top = GUTTER + index / to->columns * (height + GUTTER);
    for (size_t row = 0; row < height; row++)
        memcpy(to->sheet.pixels + 3 * ((top + row) * (size_t)to->sheet.size.width + left),
               pasted->pixels + 3 * row * width, 3 * width);
}

bool album_add(album *to, const picture *added, failure *why) {
    size_t index = to->added++;
    if (to->columns) {
        paste(to, index, added);
        return true;
    }
    char name[40];
    snprintf(name, sizeof name, "frame-%06zu.png", index);
    return write_in_folder(to, name, added, why);
}

bool album_finish(album *self, failure *why) {
    bool in_folder = self->columns && !is_png(self->out);
    if (in_folder && !write_in_folder(self, SHEET_NAME, &self->sheet, why)) return false;
    if (self->columns && !in_folder && !write_png(self, self->out, &self->sheet, why)) return false;
    printf("%zu picture%s in %s%s\n", self->added, self->added == 1 ? "" : "s", self->out,
           in_folder ? "/" SHEET_NAME : "");
    return true;
}

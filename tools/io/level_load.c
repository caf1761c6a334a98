// A file of a few hundred bytes can make a reader take all memory, and assimp overflow the stack.
// So a level is read apart, within limits, and its triangles are sent back.
#include "io/file.h"
#include "io/level_scene.h"
#include "system/process.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_FILE_MIB 512
#define MAX_MEMORY_MIB 900
#define MAX_SECONDS 60

/// The triangles follow it, and then the paths of the side files.
typedef struct reply {
    bool ok;
    /// Its pointers mean nothing to the receiver.
    level loaded;
    failure why;
} reply;

typedef struct reading {
    const char *path;
    const level_options *options;
    reply received;
    level result;
} reading;

static bool check_file(const char *path, failure *why) {
    struct stat file;
    if (stat(path, &file) != 0 || access(path, R_OK) != 0) return fail_errno(why, path, "open");
    if (!S_ISREG(file.st_mode))
        return fail(why, "%s: a level must be a file, not a folder, pipe or device", path);
    if (file.st_size > (off_t)MAX_FILE_MIB << 20)
        return fail(why, "%s: the level is larger than %d MiB", path, MAX_FILE_MIB);
    return file.st_size > 0 || fail(why, "%s: the file is empty", path);
}

/// Under any name, glTF must not reach assimp, which misreads it.
static bool starts_as_gltf(const char *path) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    if (!file || g_mapped_file_get_length(file) < 4) return false;
    const char *start = g_mapped_file_get_contents(file);
    return *start == '{' || memcmp(start, "glTF", 4) == 0;
}

static bool read_scene(level_scene *into) {
    if (file_name_is_gltf(into->path) || starts_as_gltf(into->path)) return level_read_gltf(into);
    return file_name_ends_in(into->path, ".obj") ? level_read_obj(into) : level_read_fbx(into);
}

static void send_level(void *user, FILE *to) {
    const reading *job = user;
    reply sent = {0};
    level_scene scene;
    level_scene_init(&scene, job->path, job->options, &sent.why);
    sent.ok = read_scene(&scene) && level_take_solids(&scene, &sent.loaded);
    fwrite(&sent, sizeof sent, 1, to);
    const level *loaded = &sent.loaded;
    if (sent.ok) fwrite(loaded->triangles, sizeof *loaded->triangles, loaded->triangle_count, to);
    if (sent.ok) fwrite(loaded->side_files, 1, loaded->side_files_size, to);
}

static bool receive_level(void *user, FILE *from) {
    reply *received = &((reading *)user)->received;
    level *out = &((reading *)user)->result;
    if (fread(received, sizeof *received, 1, from) != 1) return false;
    if (!received->ok) return true;
    *out = received->loaded;
    out->capacity = out->triangle_count;
    out->triangles = malloc(out->triangle_count * sizeof *out->triangles);
    out->side_files = malloc(out->side_files_size + 1);
    if (!out->triangles || !out->side_files) {
        received->ok = fail(&received->why, LEVEL_NO_MEMORY);
        return true;
    }
    return fread(out->triangles, sizeof *out->triangles, out->capacity, from) == out->capacity &&
           fread(out->side_files, 1, out->side_files_size, from) == out->side_files_size;
}

static bool fail_for(job_end end, const char *path, failure *why) {
    if (end == JOB_NOT_STARTED) return fail_errno(why, path, "read");
    if (end == JOB_NO_SCRATCH_FILE)
        return fail_errno(why, g_get_tmp_dir(), "make a temporary file");
    if (end == JOB_NO_MEMORY)
        return fail(why, "%s: the level needs more than %d MiB to read, or more than is free", path,
                    MAX_MEMORY_MIB);
    if (end == JOB_TOO_SLOW)
        return fail(why, "%s: the level takes more than %d s to read", path, MAX_SECONDS);
    return fail(
        why,
        "%s: the reader crashed on the level; it is damaged, nested too deeply, or needs more "
        "than %d MiB to read",
        path, MAX_MEMORY_MIB);
}

bool level_load(level *out, const char *path, const level_options *options, failure *why) {
    if (!check_file(path, why)) return false;
    reading job = {.path = path, .options = options ? options : &(level_options){0}};
    job_end end = process_run_isolated(
        &(isolated_job){send_level, receive_level, &job, MAX_MEMORY_MIB, MAX_SECONDS});
    if (end == JOB_DONE && job.received.ok) {
        *out = job.result;
        return true;
    }
    level_free(&job.result);
    const char *cause = job.received.why.message;
    if (end == JOB_DONE && strstr(cause, LEVEL_NO_MEMORY)) end = JOB_NO_MEMORY;
    return end == JOB_DONE ? fail(why, "%s", cause) : fail_for(end, path, why);
}

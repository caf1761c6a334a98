// A file of a few hundred bytes can make a reader take all memory, and assimp overflow the stack.
// So a level is read in a child process that has limits, and sends the triangles back.
#include "io/file.h"
#include "io/level_scene.h"

#include <dlfcn.h>
#include <jansson.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAX_FILE_MIB 512
#define MAX_MEMORY_MIB 900
#define MAX_SECONDS 60
#define EXIT_NO_MEMORY 3

/// The triangles follow it, and then the paths of the side files.
typedef struct reply {
    bool ok;
    /// Its pointers mean nothing to the parent.
    level loaded;
    failure why;
} reply;

static bool check_file(const char *path, failure *why) {
    struct stat file;
    if (stat(path, &file) != 0 || access(path, R_OK) != 0) return fail_errno(why, path, "open");
    if (!S_ISREG(file.st_mode))
        return fail(why, "%s: a level must be a file, not a folder, pipe or device", path);
    if (file.st_size > (off_t)MAX_FILE_MIB << 20)
        return fail(why, "%s: the level is larger than %d MiB", path, MAX_FILE_MIB);
    return file.st_size > 0 || fail(why, "%s: the file is empty", path);
}

/// What already counts towards RLIMIT_DATA, such as a graphics driver's or a sanitizer's memory.
static rlim_t data_in_use(void) {
    char pages[32] = "0";
    FILE *usage = fopen("/proc/self/statm", "r");
    if (!usage) return 0;
    bool found = fscanf(usage, "%*s %*s %*s %*s %*s %31s", pages) == 1;
    fclose(usage);
    return found ? strtoull(pages, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE) : 0;
}

static void lower_limit(int resource, rlim_t most) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur <= most) return;
    limit.rlim_cur = most;
    setrlimit(resource, &limit);
}

static void exit_without_memory(void) { _exit(EXIT_NO_MEMORY); }

static void *allocate_or_exit(size_t size) {
    void *memory = malloc(size);
    if (!memory) exit_without_memory();
    return memory;
}

/// GLib's only fatal errors are allocations that fail.
static void exit_on_glib_error(const char *domain, GLogLevelFlags severity, const char *message,
                               void *user) {
    (void)domain, (void)severity, (void)message, (void)user;
    exit_without_memory();
}

/// Without memory, Jansson blames the file, and assimp may leave out a mesh. For C++ this calls
/// std::set_new_handler, by the name that the ABI gives it.
static void exit_when_memory_runs_out(void) {
    void (*set_new_handler)(void (*handler)(void)) = NULL;
    *(void **)&set_new_handler = dlsym(dlopen(NULL, RTLD_LAZY), "_ZSt15set_new_handlerPFvvE");
    if (set_new_handler) set_new_handler(exit_without_memory);
    json_set_alloc_funcs(allocate_or_exit, free);
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, exit_on_glib_error, NULL);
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

/// The scene is never freed, since the process ends.
static _Noreturn void send_level(FILE *to, const char *path, const level_options *options) {
    exit_when_memory_runs_out();
    lower_limit(RLIMIT_DATA, data_in_use() + ((rlim_t)MAX_MEMORY_MIB << 20));
    lower_limit(RLIMIT_CPU, MAX_SECONDS);
    lower_limit(RLIMIT_CORE, 0);
    reply sent = {0};
    level_scene scene;
    level_scene_init(&scene, path, options, &sent.why);
    sent.ok = read_scene(&scene) && level_take_solids(&scene, &sent.loaded);
    fwrite(&sent, sizeof sent, 1, to);
    const level *loaded = &sent.loaded;
    if (sent.ok) fwrite(loaded->triangles, sizeof *loaded->triangles, loaded->triangle_count, to);
    if (sent.ok) fwrite(loaded->side_files, 1, loaded->side_files_size, to);
    // Not exit, which would write the parent's buffered output a second time.
    _exit(fflush(to) != 0);
}

/// False if the child ended before it had sent the whole level.
static bool receive_level(FILE *from, level *out, reply *received) {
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

static bool fail_for_memory(const char *path, failure *why) {
    return fail(why, "%s: the level needs more than %d MiB to read, or more than is free", path,
                MAX_MEMORY_MIB);
}

static bool fail_for_ending(const char *path, int status, failure *why) {
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_NO_MEMORY)
        return fail_for_memory(path, why);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU)
        return fail(why, "%s: the level takes more than %d s to read", path, MAX_SECONDS);
    return fail(
        why,
        "%s: the reader crashed on the level; it is damaged, nested too deeply, or needs more "
        "than %d MiB to read",
        path, MAX_MEMORY_MIB);
}

static bool await_level(pid_t child, FILE *from, level *out, const char *path, failure *why) {
    reply received;
    bool is_whole = receive_level(from, out, &received);
    fclose(from);
    int status = 0;
    waitpid(child, &status, 0);
    if (!is_whole) return fail_for_ending(path, status, why);
    if (received.ok) return true;
    if (strstr(received.why.message, LEVEL_NO_MEMORY)) return fail_for_memory(path, why);
    return fail(why, "%s", received.why.message);
}

bool level_load(level *out, const char *path, const level_options *options, failure *why) {
    int ends[2];
    if (!check_file(path, why)) return false;
    if (pipe(ends) != 0) return fail_errno(why, path, "read");
    pid_t child = fork();
    bool is_child = child == 0;
    close(ends[!is_child]);
    FILE *stream = child < 0 ? NULL : fdopen(ends[is_child], is_child ? "wb" : "rb");
    if (is_child && !stream) _exit(1);
    if (is_child) send_level(stream, path, options ? options : &(level_options){0});
    if (!stream) {
        fail_errno(why, path, "read");
        close(ends[0]);
        return false;
    }
    level loaded = {0};
    if (!await_level(child, stream, &loaded, path, why)) {
        level_free(&loaded);
        return false;
    }
    *out = loaded;
    return true;
}

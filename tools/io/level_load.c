// Assimp has no limits: a file of a few hundred bytes can make it take all memory, or overflow the
// stack. So it runs in a child process that has limits, and sends the triangles back.
#include "io/level_import.h"

#include <dlfcn.h>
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

/// The triangles follow it, and then the companions.
typedef struct reply {
    bool ok;
    size_t triangle_count, protected_count, companions_size;
    failure why;
} reply;

/// Assimp's own messages do not tell these causes apart.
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

/// Assimp catches std::bad_alloc, and then leaves out a mesh or blames the file. So this calls
/// std::set_new_handler, by the name that the C++ ABI gives it.
static void exit_when_new_fails(void) {
    void (*set_new_handler)(void (*handler)(void)) = NULL;
    *(void **)&set_new_handler = dlsym(dlopen(NULL, RTLD_LAZY), "_ZSt15set_new_handlerPFvvE");
    if (set_new_handler) set_new_handler(exit_without_memory);
}

static _Noreturn void send_level(FILE *to, const char *path, const level_options *options) {
    exit_when_new_fails();
    lower_limit(RLIMIT_DATA, data_in_use() + ((rlim_t)MAX_MEMORY_MIB << 20));
    lower_limit(RLIMIT_CPU, MAX_SECONDS);
    lower_limit(RLIMIT_CORE, 0);
    level loaded = {0};
    reply sent = {0};
    sent.ok = level_import(&loaded, path, options, &sent.why);
    sent.triangle_count = loaded.triangle_count;
    sent.protected_count = loaded.protected_count;
    sent.companions_size = loaded.companions_size;
    fwrite(&sent, sizeof sent, 1, to);
    if (sent.ok) fwrite(loaded.triangles, sizeof *loaded.triangles, loaded.triangle_count, to);
    if (sent.companions_size > 0) fwrite(loaded.companions, 1, sent.companions_size, to);
    // Not exit, which would write the parent's buffered output a second time.
    _exit(fflush(to) != 0);
}

/// False if the child ended before it had said everything.
static bool receive_level(FILE *from, level *out, reply *received) {
    if (fread(received, sizeof *received, 1, from) != 1) return false;
    for (size_t i = 0; received->ok && i < received->triangle_count; i++) {
        level_triangle triangle;
        if (fread(&triangle, sizeof triangle, 1, from) != 1) return false;
        received->ok = level_add(out, &triangle, &received->why);
    }
    out->protected_count = received->protected_count;
    if (!received->ok || received->companions_size == 0) return true;
    out->companions_size = received->companions_size;
    out->companions = malloc(out->companions_size);
    if (out->companions) return fread(out->companions, out->companions_size, 1, from) == 1;
    received->ok = fail(&received->why, LEVEL_NO_MEMORY);
    return true;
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
    return fail(why,
                "%s: assimp crashed on the level; it is damaged, nested too deeply, or needs more "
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

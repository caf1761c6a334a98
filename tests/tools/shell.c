#include "shell.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/dollygrip-test-XXXXXX";
static char *texts[4096];
static size_t text_count;

static char *new_text(size_t length) {
    CHECK(text_count < sizeof texts / sizeof *texts);
    char *text = calloc(length + 1, 1);
    CHECK(text != NULL);
    return texts[text_count++] = text;
}

const char *text_of(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = new_text(length);
    va_start(arguments, format);
    vsnprintf(text, length + 1, format, arguments);
    va_end(arguments);
    return text;
}

static int status_of(const char *line) {
    int status = system(line); // NOLINT(cert-env33-c): the shell is part of what is tested.
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void shell_enter(void) {
    CHECK(mkdtemp(folder) && chdir(folder) == 0);
    CHECK(setenv("PATH", text_of("%s:%s", COMMAND_FOLDER, getenv("PATH")), 1) == 0);
    write_file("standing.csv", STANDING_ROUTE);
}

void shell_leave(void) {
    CHECK(status_of(text_of("cd / && rm -rf %s", folder)) == 0);
    while (text_count > 0) free(texts[--text_count]);
}

const char *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    cr_assert(file && fseek(file, 0, SEEK_END) == 0, "cannot read %s", path);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = new_text(size);
    CHECK(fread(text, 1, size, file) == size);
    fclose(file);
    return text;
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    cr_assert(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

outcome shell(const char *line) {
    int status = status_of(text_of("(%s) </dev/null >stdout.txt 2>stderr.txt", line));
    return (outcome){status, read_file("stdout.txt"), read_file("stderr.txt")};
}

const char *succeeds(const char *line) {
    outcome result = shell(line);
    cr_assert(result.status == 0 && !*result.err, "%s: status %d: %s", line, result.status,
              result.err);
    return result.out;
}

void refuses(const char *line, const char *cause) {
    outcome result = shell(line);
    cr_assert(result.status == 2 && count_lines(result.err) == 1, "%s: status %d: %s", line,
              result.status, result.err);
    cr_assert_str_empty(result.out);
    CHECK_CONTAINS(result.err, cause);
}

size_t count_lines(const char *text) {
    size_t count = 0;
    for (; *text; text++) count += *text == '\n';
    return count;
}

static const char *after(const char *text, char separator) {
    const char *found = strchr(text, separator);
    CHECK(found != NULL);
    return found ? found + 1 : "";
}

double cell(const char *csv, size_t row, const char *column) {
    const char *value = csv;
    for (size_t i = 0; i <= row; i++) value = after(value, '\n');
    size_t length = strlen(column);
    for (const char *name = csv;
         strcspn(name, ",\n") != length || strncmp(name, column, length) != 0;
         name = after(name, ','))
        value = after(value, ',');
    CHECK(*value != '\0');
    return strtod(value, NULL);
}

vec3 position_in(const char *csv, size_t row) {
    return xyz(cell(csv, row, "x"), cell(csv, row, "y"), cell(csv, row, "z"));
}

double json_number(const char *json, const char *key) {
    const char *member = strstr(json, text_of("\"%s\":", key));
    return member ? strtod(after(member, ':'), NULL) : NAN;
}

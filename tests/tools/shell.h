// Runs the built command from a shell, as a user would, in a folder of the test's own.
#ifndef TESTS_TOOLS_SHELL_H
#define TESTS_TOOLS_SHELL_H

#include "support/check.h"

#define SHELL_SUITE(name) TestSuite(name, .init = shell_enter, .fini = shell_leave)

/// A player who stands at the origin and looks along -Z, so that the camera backs off along +Z.
#define STANDING_ROUTE "t,x,y,z,yaw,pitch\n0,0,0,0,0,0\n0.1,0,0,0,0,0\n"

typedef struct outcome {
    int status;
    const char *out, *err;
} outcome;

void shell_enter(void);
void shell_leave(void);

/// Texts returned here last until the test ends.
const char *text_of(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *read_file(const char *path);
void write_file(const char *path, const char *text);

/// `dollygrip` is on the PATH.
outcome shell(const char *line);

/// Expects status 0 and no message. Returns standard output.
const char *succeeds(const char *line);

/// Expects status 2, no output, and one line of message that holds `cause`.
void refuses(const char *line, const char *cause);

size_t count_lines(const char *text);

/// A number from CSV text. Rows count from 0, below the header.
double cell(const char *csv, size_t row, const char *column);
vec3 position_in(const char *csv, size_t row);

double json_number(const char *json, const char *key);

#endif

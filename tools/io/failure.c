#include "io/failure.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fail(failure *why, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why->message, sizeof why->message, format, arguments);
    va_end(arguments);
    for (char *c = why->message; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = ' ';
    return false;
}

bool fail_errno(failure *why, const char *path, const char *action) {
    return fail(why, "%s: cannot %s: %s", path, action, strerror(errno));
}

#include "figure/svg.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>

char *printable_copy(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *copy = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        // XML has no way to spell the last two.
        bool is_unfit = g_unichar_iscntrl(letter) || letter == 0xFFFE || letter == 0xFFFF;
        g_string_append_unichar(copy, is_unfit ? ' ' : letter);
    }
    return g_string_free(copy, FALSE);
}

void svg_text(const char *text, FILE *stream) {
    g_autofree char *printable = printable_copy(text);
    g_autofree char *escaped = g_markup_escape_text(printable, -1);
    fputs(escaped, stream);
}

svg_window svg_window_fit(svg_point low, svg_point high, double margin, svg_point size) {
    return (svg_window){
        .centre = {(low.x + high.x) / 2, (low.y + high.y) / 2},
        .size = size,
        .scale =
            fmin(size.x / (high.x - low.x + 2 * margin), size.y / (high.y - low.y + 2 * margin)),
    };
}

svg_point svg_window_place(const svg_window *window, svg_point point) {
    return (svg_point){(point.x - window->centre.x) * window->scale + window->size.x / 2,
                       (point.y - window->centre.y) * window->scale + window->size.y / 2};
}

/// The greatest of 1, 2 and 5 times a power of ten that is at most `limit`, which is above 0.
static double round_step(double limit) {
    double power = pow(10, floor(log10(limit)));
    return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

void svg_window_scale_bar(const svg_window *window, FILE *stream) {
    double metres = round_step(window->size.x / 5 / window->scale), y = window->size.y - 12;
    fprintf(stream,
            "<path d='M12 %.1fv4h%.1fv-4' fill='none' stroke='#222'/>"
            "<text x='16' y='%.1f'>%g m</text>\n",
            y, metres * window->scale, y - 1, metres);
}

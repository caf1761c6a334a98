// Text, and lists of calls.
#include "mutate.h"

#include <glib.h>
#include <stdio.h>

static void put_text(dg_writer *out, const char *text) { copy_bytes(out, text, strchr(text, 0)); }

static bool is_in_number(uint8_t byte) { return byte && strchr("0123456789.-+", byte); }

static void replace_number(dg_writer *out, dg_reader in, const uint8_t *at, rng *r) {
    while (at < in.end && !g_ascii_isdigit(*at)) at++;
    while (at > in.at && is_in_number(at[-1])) at--;
    copy_bytes(out, in.at, at);
    char text[32];
    snprintf(text, sizeof text, random_below(r, 2) ? "%.17g" : "%.1g", random_number(r));
    put_text(out, text);
    while (at < in.end && is_in_number(*at)) at++;
    copy_bytes(out, at, in.end);
}

static dg_reader any_line(dg_reader in, rng *r) {
    dg_reader line = in;
    line.at = line.end = in.at + random_below(r, (uint32_t)dg_bytes_left(&in) + 1);
    while (line.at > in.at && line.at[-1] != '\n') line.at--;
    while (line.end < in.end && *line.end++ != '\n') continue;
    return line;
}

void mutate_text(dg_writer *out, dg_reader in, char *const *lines, rng *r) {
    if (random_below(r, 2)) {
        replace_number(out, in, in.at + random_below(r, (uint32_t)dg_bytes_left(&in) + 1), r);
        return;
    }
    dg_reader line = any_line(in, r), other = any_line(in, r);
    uint32_t line_count = g_strv_length((char **)lines);
    copy_bytes(out, in.at, line.at);
    if (line_count > 0 && random_below(r, 2)) {
        put_text(out, lines[random_below(r, line_count)]);
        put_text(out, "\n");
    } else if (random_below(r, 2)) {
        copy_bytes(out, other.at, other.end);
    }
    copy_bytes(out, random_below(r, 2) ? line.at : line.end, in.end);
}

static void put_changed_call(dg_writer *out, call_bytes old, rng *r) {
    call_bytes fresh;
    uint64_t bits = random_bits(r);
    memcpy(&fresh, &bits, sizeof fresh);
    uint32_t choice = random_below(r, 8);
    if (choice == 1) old.twists[0] = fresh.twists[0];
    if (choice == 2) old.twists[1] = fresh.twists[1];
    if (choice == 3) old.mood = fresh.mood | WILD, old.twists[1].value = fresh.twists[1].value;
    if (choice == 4) memcpy(old.seed, fresh.seed, sizeof old.seed);
    if (choice > 0) copy_bytes(out, &old, &old + 1);
    if (choice > 5) fresh.mood = fresh.twists[0].place = fresh.twists[1].place = 0;
    if (choice > 4) copy_bytes(out, &fresh, &fresh + 1);
}

// A run is slow, so it is given several changes to try.
void mutate_calls(dg_writer *out, dg_reader in, rng *r) {
    uint32_t one_in = 2U << random_below(r, 4);
    for (call_bytes each; dg_take_raw(&in, &each, sizeof each, 1);) {
        if (out->size + 2 * sizeof each > out->capacity) return;
        if (random_below(r, one_in) == 0) {
            put_changed_call(out, each, r);
        } else {
            copy_bytes(out, &each, &each + 1);
        }
    }
}

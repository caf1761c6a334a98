#include "cli/check_choice.h"

#include "io/number.h"

#include <getopt.h>
#include <math.h>

#define MOST_FRAMES 1e15

static const char *store_files(void *member, const char *value) {
    file_list *list = member;
    g_ptr_array_add(list->paths, (void *)value);
    while (list->argv[optind] && list->argv[optind][0] != '-')
        g_ptr_array_add(list->paths, list->argv[optind++]);
    return *value ? NULL : "a name";
}

static bool parse_count(const char *text, double *out) {
    return number_parse(text, out) && *out >= 0 && *out <= MOST_FRAMES && *out == floor(*out);
}

static bool parse_limit(const char *text, fault_limit *out) {
    *out = (fault_limit){INFINITY, g_str_has_suffix(text, "%")};
    if (!out->is_percent) return strcmp(text, "any") == 0 || parse_count(text, &out->most);
    g_autofree char *number = g_strndup(text, strlen(text) - 1);
    return number_parse(number, &out->most) && out->most >= 0 && out->most <= 100;
}

static const char *store_limit(void *member, const char *value) {
    fault_limit *limits = member;
    for (fault kind = 0; kind < FAULT_COUNT; kind++) {
        size_t length = strlen(FAULT_KINDS[kind].name);
        if (strncmp(value, FAULT_KINDS[kind].name, length) == 0 && value[length] == '=')
            return parse_limit(value + length + 1, &limits[kind])
                       ? NULL
                       : "a count of frames, a share or any, such as pop=3, hidden=0.5% or "
                         "clip=any";
    }
    return "KIND=LIMIT, where KIND is clip, tunnel, pop, hidden, cramped, cut, failed, no-data, "
           "hurried or forced";
}

static const char *store_positive(void *member, const char *value) {
    double *number = member;
    return number_parse(value, number) && *number > 0 && *number <= 1e6
               ? NULL
               : "a number above 0, up to 1e6";
}

static const char *store_worst(void *member, const char *value) {
    double count = 0;
    if (!parse_count(value, &count)) return "a whole number, 0 or more";
    *(size_t *)member = (size_t)count;
    return NULL;
}

const cli_option CHECK_OPTIONS[] = {
    {"route", "FILE...", "The player's routes through the level.", store_files,
     offsetof(check_choice, routes)},
    {"poses", "FILE...", "Judge these poses, a file for each route, instead of a rig.", store_files,
     offsetof(check_choice, poses)},
    {"max", "KIND=LIMIT", "The frames that may have a fault: pop=3, hidden=0.5% or clip=any.",
     store_limit, offsetof(check_choice, rules.limits)},
    {"map", "FILE", "Draw the faults on a plan of the level, as SVG.", store_text,
     offsetof(check_choice, map)},
    {"json", NULL, "Print JSON instead of text.", store_flag, offsetof(check_choice, json)},
    {"worst", "COUNT", "How many places of each kind to list. The default is 5.", store_worst,
     offsetof(check_choice, rules.worst)},
    {"pivot-height", "M", "The point to keep in sight, above the feet. The default is 1.5.",
     store_positive, offsetof(check_choice, rules.pivot_height)},
    {"pop-speed", "M/S", "A faster change of distance is a pop. The default is 30.", store_positive,
     offsetof(check_choice, rules.pop_speed)},
    {"cramped", "M", "A nearer eye is cramped. The default is 1.", store_positive,
     offsetof(check_choice, rules.cramped_distance)},
    {"aspect", "W:H", "The shape of the picture. The default is 16:9.", store_aspect,
     offsetof(check_choice, rules.aspect)},
    {0},
};

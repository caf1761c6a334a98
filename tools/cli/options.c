#include "cli/options.h"
#include "io/number.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

#define MAX_OPTIONS 64
/// Past every character that getopt_long may return.
#define FIRST_CODE 256

/// A command's groups as the one list that getopt_long wants, with --help and an end mark.
typedef struct option_list {
    struct option names[MAX_OPTIONS + 2];
    const cli_option *options[MAX_OPTIONS];
    void *members[MAX_OPTIONS];
    int count;
} option_list;

const char *store_text(void *member, const char *value) {
    *(const char **)member = value;
    return *value ? NULL : "a name";
}

const char *store_input(void *member, const char *value) {
    return *(const char **)member ? "given only once" : store_text(member, value);
}

const char *store_flag(void *member, const char *value) {
    (void)value;
    *(bool *)member = true;
    return NULL;
}

bool fail_usage(failure *why, const command *self, const char *mistake) {
    return fail(why, "dollygrip %s: %s; see dollygrip %s --help", self->name, mistake, self->name);
}

static bool fail_on_word(failure *why, const command *self, const char *word, const char *fault) {
    failure mistake;
    fail(&mistake, "%s %s", word, fault);
    return fail_usage(why, self, mistake.message);
}

static void list_options(option_list *list, const option_group *groups) {
    for (const option_group *group = groups; group && group->options; group++) {
        for (const cli_option *each = group->options; each->name && list->count < MAX_OPTIONS;
             each++) {
            int index = list->count++;
            list->names[index] =
                (struct option){each->name, each->value ? required_argument : no_argument, NULL,
                                FIRST_CODE + index};
            list->options[index] = each;
            list->members[index] = (char *)group->values + each->offset;
        }
    }
    list->names[list->count] = (struct option){"help", no_argument, NULL, 'h'};
}

static void print_help(const command *self, const option_list *list) {
    printf("Usage: dollygrip %s%s%s\n\n%s\n\nOptions:\n", self->name, *self->usage ? " " : "",
           self->usage, self->summary);
    for (int i = 0; i < list->count; i++) {
        const cli_option *each = list->options[i];
        char spelling[64];
        snprintf(spelling, sizeof spelling, "%s %s", each->name, each->value ? each->value : "");
        printf("  --%-17s %s\n", spelling, each->help);
    }
    printf("  --%-17s %s\n", "help", "Show this help.");
}

static bool take_option(const command *self, const option_list *list, int code, char **argv,
                        failure *why) {
    if (code == ':') return fail_on_word(why, self, argv[optind - 1], "needs a value");
    if (code < FIRST_CODE) {
        const char letter[] = {'-', (char)optopt, '\0'};
        const char *word = optopt > 0 && optopt < FIRST_CODE ? letter : argv[optind - 1];
        return fail_on_word(why, self, word,
                            optopt >= FIRST_CODE ? "takes no value" : "is not an option");
    }
    const cli_option *option = list->options[code - FIRST_CODE];
    const char *wanted = option->store(list->members[code - FIRST_CODE], optarg);
    return !wanted || fail(why, "dollygrip %s: --%s is \"%s\"; it must be %s", self->name,
                           option->name, optarg, wanted);
}

bool options_parse(const command *self, int argc, char **argv, const option_group *groups,
                   const char **operand, exit_status *status, failure *why) {
    option_list list = {0};
    list_options(&list, groups);
    *status = EXIT_BAD_INPUT;
    int code = 0;
    while ((code = getopt_long(argc, argv, ":h", list.names, NULL)) != -1) {
        if (code == 'h') {
            print_help(self, &list);
            *status = EXIT_DONE;
            return false;
        }
        if (!take_option(self, &list, code, argv, why)) return false;
    }
    if (operand && !*operand && optind == argc) return fail_usage(why, self, "a file is needed");
    if (operand && optind < argc) *operand = argv[optind++];
    return optind == argc || fail_on_word(why, self, argv[optind], "is one argument too many");
}

bool parse_pair(const char *text, char separator, double *first, double *second) {
    char first_text[32];
    const char *end = strchr(text, separator);
    if (!end || end - text >= (ptrdiff_t)sizeof first_text) return false;
    snprintf(first_text, sizeof first_text, "%.*s", (int)(end - text), text);
    return number_parse(first_text, first) && number_parse(end + 1, second);
}

// dollygrip fields: the field table, for a terminal or as the manual's page.
#include "cli/rig_choice.h"
#include "io/number.h"

#include <dollygrip/rigfile.h>
#include <stdio.h>
#include <string.h>

static const char *const TYPES[] = {
    [DG_FIELD_FLOAT] = "number",    [DG_FIELD_BOOL] = "flag",
    [DG_FIELD_CHOICE] = "choice",   [DG_FIELD_MASK] = "mask",
    [DG_FIELD_VECTOR] = "vector",   [DG_FIELD_POINT] = "point",
    [DG_FIELD_CURVE] = "curve",     [DG_FIELD_WEIGHTED_POINTS] = "weighted points",
    [DG_FIELD_NAME] = "name",       [DG_FIELD_RECTANGLES] = "rectangles",
    [DG_FIELD_POLYGON] = "polygon",
};

static const struct unit {
    const char *name, *suffix;
    bool in_degrees;
} UNITS[] = {
    [DG_UNIT_NONE] = {"", "", false},
    [DG_UNIT_LENGTH] = {"length", "m", false},
    [DG_UNIT_SPEED] = {"speed", "m/s", false},
    [DG_UNIT_TIME] = {"time", "s", false},
    [DG_UNIT_ANGLE] = {"angle", "deg", true},
    [DG_UNIT_ANGULAR_SPEED] = {"angular speed", "deg/s", true},
    [DG_UNIT_FREQUENCY] = {"frequency", "Hz", false},
};

static const char PAGE_INTRODUCTION[] =
    "# Fields\n\n"
    "Every tunable of a rig, by the name that rig files, `--set` and `dg_rig_set` use. The\n"
    "defaults are those of the `third-person` preset, with Y up and in metres. Ranges include\n"
    "their ends, and apply to each number of a vector or point and each value of a curve.\n\n"
    "\"Read by\" lists the recipes that a field can affect. With any other it is accepted and\n"
    "kept, but does nothing. `dollygrip fields --rig PRESET` lists one rig's own fields.\n\n"
    "This page is generated from the field table: run `make docs` after changing it.\n";

typedef struct description {
    char unit[64], range[512], readers[512], initial[DG_FIELD_TEXT_SIZE];
} description;

static void describe_range(const dg_field *field, char *out, size_t size) {
    const struct unit *unit = &UNITS[field->unit];
    number_text (*spell)(float) = unit->in_degrees ? number_in_degrees : number_from_float;
    if (field->type == DG_FIELD_BOOL) {
        snprintf(out, size, "true, false");
    } else if (field->type == DG_FIELD_NAME) {
        snprintf(out, size, "up to %d bytes of UTF-8", DG_NAME_SIZE - 1);
    } else if (field->type == DG_FIELD_MASK) {
        snprintf(out, size, "32 bits");
    } else if (field->type == DG_FIELD_CHOICE) {
        for (uint32_t i = 0; i < field->choice_count; i++)
            snprintf(out + strlen(out), size - strlen(out), "%s%s", i ? ", " : "",
                     field->choices[i]);
    } else {
        snprintf(out, size, "%s%s to %s%s", spell((float)field->min).text, unit->suffix,
                 spell((float)field->max).text, unit->suffix);
    }
}

static const dg_field *recipe_field(void) {
    const dg_field *field = NULL;
    dg_field_find("recipe", &field, NULL);
    return field;
}

/// Names the recipes that read a field or, where that is much shorter, those that do not.
static void describe_readers(const dg_field *field, char *out, size_t size) {
    const dg_field *recipes = recipe_field();
    uint32_t count = 0;
    for (uint32_t i = 0; i < recipes->choice_count; i++) count += (field->recipes >> i) & 1;
    bool is_most = 3 * count > 2 * recipes->choice_count;
    snprintf(out, size, "%s", is_most ? "all" : "");
    const char *separator = is_most ? " but " : "";
    for (uint32_t i = 0; i < recipes->choice_count; i++) {
        if (((field->recipes >> i) & 1) == is_most) continue;
        snprintf(out + strlen(out), size - strlen(out), "%s%s", separator, recipes->choices[i]);
        separator = ", ";
    }
}

static bool describe(const dg_field *field, description *out, failure *why) {
    *out = (description){0};
    const char *unit = UNITS[field->unit].name;
    if (field->type == DG_FIELD_CURVE)
        snprintf(out->unit, sizeof out->unit, "%s by %s", *unit ? unit : "number",
                 field->key_unit == DG_UNIT_NONE ? "number" : UNITS[field->key_unit].name);
    else
        snprintf(out->unit, sizeof out->unit, "%s", unit);
    describe_range(field, out->range, sizeof out->range);
    describe_readers(field, out->readers, sizeof out->readers);

    dg_rig_def defaults = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    dg_error error;
    return dg_rig_get_text(&defaults, field->name, out->initial, sizeof out->initial, &error) ==
               DG_OK ||
           fail(why, "%s", error.message);
}

static void print_plain(const dg_field *field, const description *text) {
    printf("%s (%s%s%s): %s; default %s\n    %s\n    Read by %s.\n", field->name,
           TYPES[field->type], *text->unit ? ", " : "", text->unit, text->range, text->initial,
           field->help, text->readers);
}

/// The length of the part of a name before its dot, or 0 if it has none.
static size_t group_length(const char *name) {
    const char *dot = strchr(name, '.');
    return dot ? (size_t)(dot - name) : 0;
}

static void print_markdown(const dg_field *field, const dg_field *previous,
                           const description *text) {
    size_t group = group_length(field->name);
    if (!previous) fputs(PAGE_INTRODUCTION, stdout);
    if (!previous || group != group_length(previous->name) ||
        strncmp(field->name, previous->name, group) != 0) {
        if (group > 0) printf("\n## %.*s\n", (int)group, field->name);
        puts("\n| field | type | unit | range | default | meaning | read by "
             "|\n|---|---|---|---|---|---|---|");
    }
    printf("| `%s` | %s | %s | %s | `%s` | %s | %s |\n", field->name, TYPES[field->type],
           text->unit, text->range, text->initial, field->help, text->readers);
}

typedef struct listing {
    rig_choice rig;
    const char *recipe;
    bool markdown;
} listing;

static const cli_option FIELDS_OPTIONS[] = {
    {"rig", "PRESET|FILE", "List only the fields that this rig reads.", store_text,
     offsetof(listing, rig.source)},
    {"rig-name", "NAME", "Which of the file's rigs. The default is its first.", store_text,
     offsetof(listing, rig.name)},
    {"recipe", "RECIPE", "List only the fields that this recipe reads.", store_text,
     offsetof(listing, recipe)},
    {"markdown", NULL, "Write the manual's page instead.", store_flag, offsetof(listing, markdown)},
    {0},
};

static bool choose_rig(const listing *asked, dg_rig_def *out, failure *why) {
    if (asked->rig.source && asked->recipe)
        return fail_usage(why, &FIELDS_COMMAND, "give --rig or --recipe, not both");
    dg_rigfile *file = NULL;
    bool loaded = rig_choice_load(&asked->rig, &file, out, why);
    dg_rigfile_destroy(file);
    if (!loaded || !asked->recipe) return loaded;
    dg_error error;
    return dg_rig_set_text(out, "recipe", asked->recipe, &error) == DG_OK ||
           fail(why, "--recipe: %s", error.message);
}

static exit_status run(int argc, char **argv, failure *why) {
    listing asked = {0};
    const option_group groups[] = {{FIELDS_OPTIONS, &asked}, {0}};
    exit_status status = EXIT_DONE;
    if (!options_parse(&FIELDS_COMMAND, argc, argv, groups, NULL, &status, why)) return status;
    dg_rig_def rig;
    if (!choose_rig(&asked, &rig, why)) return EXIT_BAD_INPUT;
    bool lists_all = !asked.rig.source && !asked.recipe;
    const dg_field *previous = NULL;
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        if (!lists_all && !dg_rig_reads_field(&rig, field)) continue;
        description text;
        if (!describe(field, &text, why)) return EXIT_BAD_INPUT;
        if (asked.markdown)
            print_markdown(field, previous, &text);
        else
            print_plain(field, &text);
        previous = field;
    }
    return EXIT_DONE;
}

const command FIELDS_COMMAND = {"fields", "[--rig PRESET|FILE | --recipe RECIPE] [--markdown]",
                                "List the fields of a rig, with their ranges and defaults.", run};

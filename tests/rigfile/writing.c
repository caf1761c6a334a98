#include "rigfile/files.h"
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>

static uint32_t random_count(rng *r, dg_field_type type) {
    switch (type) {
    case DG_FIELD_VECTOR:
    case DG_FIELD_POINT: return 3;
    case DG_FIELD_CURVE: return 2 * random_below(r, DG_CURVE_MAX_KEYS + 1);
    case DG_FIELD_WEIGHTED_POINTS: return 4 * random_below(r, DG_MAX_WEIGHTED_POINTS + 1);
    case DG_FIELD_RECTANGLES: return 4;
    case DG_FIELD_POLYGON: return 2 * random_below(r, DG_MAX_RIG_CORNERS + 1);
    default: return 1;
    }
}

// Tries a random value of each length in each field, and keeps those that leave the rig valid.
static dg_rig_def random_rig(rng *r, const dg_space *space) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, space);
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        bool curve = field->type == DG_FIELD_CURVE;
        bool points = field->type == DG_FIELD_WEIGHTED_POINTS;
        bool whole = field->type == DG_FIELD_BOOL || field->type == DG_FIELD_CHOICE ||
                     field->type == DG_FIELD_MASK;
        uint32_t count = random_count(r, field->type);
        double numbers[DG_FIELD_MAX_NUMBERS];
        for (uint32_t n = 0; n < count; n++) {
            double number = random_between(r, field->min, field->max);
            numbers[n] =
                whole ? round(number) : number * pow(0.01, random_below(r, 3) * random_below(r, 4));
            if (curve && n % 2 == 0) numbers[n] = n + random_between(r, -1, 0);
            if (points && n % 4 == 3) numbers[n] = random_between(r, 0, 1);
        }
        dg_rig_def tried = rig;
        if (dg_rig_set_numbers(&tried, field->name, numbers, count, NULL) != DG_OK) continue;
        if (dg_rig_validate(&tried, NULL) == DG_OK) rig = tried;
    }
    return rig;
}

static void check_reads_back(const dg_rig_def *rig) {
    dg_rigfile *file = NULL;
    size_t length = 0;
    CHECK_OK(dg_rigfile_create(&file, &rig->space, NULL));
    CHECK_OK(dg_rigfile_add_rig(file, rig, NULL));
    CHECK_OK(dg_rigfile_write(file, NULL, 0, &length, NULL));
    char *text = malloc(length + 1);
    CHECK_STATUS(dg_rigfile_write(file, text, length, &length, NULL), DG_ERROR_CAPACITY);
    CHECK_OK(dg_rigfile_write(file, text, length + 1, &length, NULL));
    CHECK_CONTAINS(text, "rigs:\n  \"");

    dg_rig_def back = first_rig(text, &rig->space);
    check_same_fields(&back, rig);
    CHECK(strcmp(back.name, rig->name) == 0);
    free(text);
    dg_rigfile_destroy(file);
}

Test(writing, presets_and_random_rigs_read_back_identically) {
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        dg_rig_def rig = dg_rig_preset(preset, &CENTIMETRES);
        check_reads_back(&rig);
    }
    rng r = {1};
    for (int trial = 0; trial < 200; trial++) {
        dg_rig_def rig = random_rig(&r, trial % 2 ? &CENTIMETRES : NULL);
        check_reads_back(&rig);
    }
}

Test(writing, a_brief_file_reads_back_identically) {
    rng r = {2};
    for (dg_preset trial = 0; trial < dg_preset_count() + 10; trial++) {
        const dg_space *space = trial % 2 ? &CENTIMETRES : NULL;
        dg_rig_def rig =
            trial < dg_preset_count() ? dg_rig_preset(trial, space) : random_rig(&r, space);
        static char text[1 << 16];
        size_t length = 0;
        dg_rigfile *file = NULL;
        CHECK_OK(dg_rigfile_create(&file, space, NULL));
        CHECK_OK(dg_rigfile_add_rig(file, &rig, NULL));
        CHECK_OK(dg_rigfile_write_without_defaults(file, text, sizeof text, &length, NULL));
        dg_rig_def back = first_rig(text, space);
        check_same_fields(&back, &rig);
        if (trial == DG_PRESET_THIRD_PERSON) CHECK(!strstr(text, "orbit"));
        dg_rigfile_destroy(file);
    }
}

static const char *text_of_rig(const dg_rig_def *rig) {
    static char text[1 << 16];
    dg_rigfile *file = NULL;
    CHECK_OK(dg_rigfile_create(&file, NULL, NULL));
    CHECK_OK(dg_rigfile_add_rig(file, rig, NULL));
    CHECK_OK(dg_rigfile_write(file, text, sizeof text, &(size_t){0}, NULL));
    dg_rigfile_destroy(file);
    return text;
}

Test(writing, a_rig_has_the_fields_that_it_reads_and_others_only_if_they_were_changed) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    const dg_field *recipes = NULL;
    CHECK_OK(dg_field_find("recipe", &recipes, NULL));
    for (rig.recipe = 0; rig.recipe < (dg_recipe)recipes->choice_count; rig.recipe++) {
        int missing = 0;
        for (uint32_t i = 0; i < dg_field_count(); i++)
            missing += dg_rig_reads_field(&rig, dg_field_at(i));
        // Only a field has a value on its own line.
        for (const char *at = strstr(text_of_rig(&rig), "rigs:"); (at = strstr(at, ": ")); at++)
            missing--;
        CHECK(missing == 0);
    }
    rig.recipe = DG_RECIPE_ORBIT;
    CHECK(!strstr(text_of_rig(&rig), "chase"));
    rig.chase.height = nextafterf(rig.chase.height, 2);
    CHECK_CONTAINS(text_of_rig(&rig), "    chase:\n      height: 1.6000001\n    planar:");
    check_reads_back(&rig);
}

Test(writing, any_name_stays_text) {
    static const char *const NAMES[] = {
        "true", "1.10", "<<", " a: b # \"c\" \\ ", "caf\xC3\xA9 \xF0\x9F\x8E\xA5", "a\xC2\x85z\x7F",
    };
    dg_rig_def rig = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        (void)snprintf(rig.name, sizeof rig.name, "%s", NAMES[i]);
        CHECK_OK(dg_rig_set_string(&rig, "rail.path", NAMES[i], NULL));
        check_reads_back(&rig);
    }
    memset(rig.name, 0x7F, sizeof rig.name - 1);
    check_reads_back(&rig);
}

Test(writing, adding_converts_a_rig_and_refuses_a_bad_one) {
    dg_rigfile *file = NULL;
    size_t length;
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    CHECK_OK(dg_rigfile_create(&file, &CENTIMETRES, NULL));
    CHECK_STATUS(dg_rigfile_write(file, NULL, 0, &length, NULL), DG_ERROR_ARGUMENT);
    CHECK_OK(dg_rigfile_add_rig(file, &rig, NULL));
    CHECK(dg_rigfile_rig_at(file, 0)->orbit.distance == 400);
    CHECK_STATUS(dg_rigfile_add_rig(file, &rig, NULL), DG_ERROR_DUPLICATE);

    static const char *const BAD_NAMES[] = {"", "two\nlines", "caf\xE9"};
    for (size_t i = 0; i < sizeof BAD_NAMES / sizeof *BAD_NAMES; i++) {
        (void)snprintf(rig.name, sizeof rig.name, "%s", BAD_NAMES[i]);
        CHECK_STATUS(dg_rigfile_add_rig(file, &rig, NULL), DG_ERROR_ARGUMENT);
    }
    rig = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    rig.lens.fov_y = NAN;
    CHECK_STATUS(dg_rigfile_add_rig(file, &rig, NULL), DG_ERROR_ARGUMENT);
    CHECK(dg_rigfile_rig_count(file) == 1);
    dg_rigfile_destroy(file);
}

static uint32_t rigs_in(const char *path) {
    dg_rigfile *file = NULL;
    CHECK_OK(dg_rigfile_load(&file, path, NULL, NULL));
    uint32_t count = dg_rigfile_rig_count(file);
    dg_rigfile_destroy(file);
    return count;
}

Test(writing, saving_replaces_a_file) {
    static const char PATH[] = BINARY_DIR "/saved caf\xC3\xA9.yaml";
    dg_rigfile *file = parse_bytes(HERO, strlen(HERO), NULL);
    CHECK_OK(dg_rigfile_save(file, PATH, NULL));
    CHECK(rigs_in(PATH) == 1);
    dg_rig_def rig = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    CHECK_OK(dg_rigfile_add_rig(file, &rig, NULL));
    CHECK_OK(dg_rigfile_save(file, PATH, NULL));
    CHECK(rigs_in(PATH) == 2 && remove(PATH) == 0);
    dg_rigfile_destroy(file);
}

#include "shell.h"

#include <string.h>

SHELL_SUITE(commands);

static const char *const NAMES[] = {"run", "render", "course", "presets", "fields", "validate"};

Test(commands, each_have_help_and_a_place_in_the_manual) {
    const char *overview = succeeds("dollygrip --help");
    const char *manual = read_file(DOCS_FOLDER "/command.md");
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        CHECK_CONTAINS(overview, text_of("\n  %s ", NAMES[i]));
        CHECK_CONTAINS(manual, text_of("dollygrip %s", NAMES[i]));
        const char *help = succeeds(text_of("dollygrip %s --help", NAMES[i]));
        CHECK_CONTAINS(help, text_of("Usage: dollygrip %s", NAMES[i]));
        for (const char *option = strstr(help, "  --"); option; option = strstr(option + 1, "  --"))
            CHECK_CONTAINS(manual, text_of("%.*s", (int)strcspn(option + 2, " "), option + 2));
    }
    cr_assert_str_eq(succeeds("dollygrip --version"), "dollygrip " DG_VERSION_STRING "\n");
}

Test(commands, name_the_mistake_in_a_command_line) {
    static const char *const CASES[][2] = {
        {"", "a command is needed"},
        {"walk", "no command \"walk\""},
        {"run", "--route is needed"},
        {"run --route", "--route needs a value"},
        {"run --fast", "--fast is not an option"},
        {"run -xy", "-x is not an option"},
        {"run --summary=1", "takes no value"},
        {"run --route standing.csv more", "more is one argument too many"},
        {"run --aspect 16:0", "--aspect is \"16:0\""},
        {"run --scale 0", "--scale is \"0\""},
        {"run --up x", "it must be y or z"},
        {"run --route standing.csv --up z", "there is no --level"},
        {"course", "--level or --route is needed"},
        {"validate", "a file is needed"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        refuses(text_of("dollygrip %s", CASES[i][0]), CASES[i][1]);
}

Test(commands, list_every_preset_and_field) {
    const char *presets = succeeds("dollygrip presets"), *fields = succeeds("dollygrip fields");
    for (dg_preset i = 0; i < dg_preset_count(); i++) {
        CHECK_CONTAINS(presets, dg_preset_name(i));
        CHECK_CONTAINS(presets, dg_preset_help(i));
    }
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        CHECK_CONTAINS(fields, text_of("%s (", dg_field_at(i)->name));
        CHECK_CONTAINS(fields, dg_field_at(i)->help);
    }
    CHECK_CONTAINS(fields, "lens.fov_y (number, angle): 1deg to 179deg; default 60deg\n");
}

Test(commands, list_the_fields_of_one_rig_or_recipe) {
    write_file("two.yaml", "version: 1\nrigs:\n  hero: {}\n  map: {preset: rts}\n");
    static const char *const WAYS[] = {"--rig rts", "--recipe strategy",
                                       "--rig two.yaml --rig-name map"};
    dg_rig_def rig = dg_rig_preset(DG_PRESET_RTS, NULL);
    for (size_t way = 0; way < sizeof WAYS / sizeof *WAYS; way++) {
        const char *fields = succeeds(text_of("dollygrip fields %s", WAYS[way]));
        for (uint32_t i = 0; i < dg_field_count(); i++) {
            bool is_listed = strstr(fields, text_of("%s (", dg_field_at(i)->name)) != NULL;
            CHECK(is_listed == dg_rig_reads_field(&rig, dg_field_at(i)));
        }
        CHECK_CONTAINS(fields, "The closest that the view zooms.\n    Read by strategy.\n");
        CHECK_CONTAINS(fields, "ignores it.\n    Read by all but external, mix.\n");
    }
    refuses("dollygrip fields --recipe orbital", "--recipe: recipe");
    refuses("dollygrip fields --rig rst", "did you mean 'rts'");
    refuses("dollygrip fields --rig rts --recipe orbit", "not both");
}

Test(commands, generate_the_page_of_fields_that_is_committed) {
    cr_assert(
        strcmp(succeeds("dollygrip fields --markdown"), read_file(DOCS_FOLDER "/fields.md")) == 0,
        "docs/fields.md is stale; run make docs");
}

Test(commands, validate_a_rig_file) {
    write_file("good.yaml", "version: 1\nrigs:\n  hero: {preset: shoulder}\n");
    CHECK_CONTAINS(succeeds("dollygrip validate good.yaml"), "hero");
    write_file("bad.yaml", "version: 1\nrigs:\n  hero:\n    lens:\n      fov_y: 200deg\n");
    refuses("dollygrip validate bad.yaml", "bad.yaml:5:14: lens.fov_y is 200deg");
    refuses("dollygrip validate gone.yaml", "gone.yaml");
}

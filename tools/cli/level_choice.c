#include "cli/level_choice.h"
#include "drive/driver.h"
#include "gltf/gltf.h"
#include "io/file.h"
#include "io/number.h"
#include "io/route.h"

#include <dollygrip/affordance_file.h>
#include <math.h>
#include <string.h>
#include <strings.h>

static const char *store_scale(void *member, const char *value) {
    double *scale = member;
    return number_parse(value, scale) && *scale > 0 ? NULL : "a number above 0, such as 0.01";
}

static const char *store_up(void *member, const char *value) {
    bool is_z = strcasecmp(value, "z") == 0;
    *(level_up *)member = is_z ? LEVEL_UP_Z : LEVEL_UP_Y;
    return is_z || strcasecmp(value, "y") == 0 ? NULL : "y or z";
}

static const char *store_pattern(void *member, const char *value) {
    pattern_list *list = member;
    if (list->count == MAX_PATTERNS) return "one of at most 64 patterns";
    list->items[list->count++] = value;
    return NULL;
}

static const char *store_exclude(void *member, const char *value) {
    return store_pattern(&((level_filters *)member)->patterns, value);
}

static const char *store_include(void *member, const char *value) {
    level_filters *filters = member;
    const char *wanted = store_exclude(member, value);
    if (!wanted) filters->includes |= UINT64_C(1) << (filters->patterns.count - 1);
    return wanted;
}

const cli_option LEVEL_OPTIONS[] = {
    {"level", "FILE", "What to collide with: OBJ, glTF, GLB or FBX.", store_input,
     offsetof(level_choice, path)},
    {"scale", "FACTOR",
     "The metres in one unit of the level. The default is an FBX file's own, or 1.", store_scale,
     offsetof(level_choice, scale)},
    {"up", "y|z", "The level's up axis. The default is an FBX file's own, or y.", store_up,
     offsetof(level_choice, up)},
    {"include", "PATTERN", "Names of parts to keep solid, such as foliage. Repeatable.",
     store_include, offsetof(level_choice, filters)},
    {"exclude", "PATTERN", "Names of parts to leave out, as in \"Water*\". Repeatable.",
     store_exclude, offsetof(level_choice, filters)},
    {"protected", "PATTERN",
     "Names of parts that the cutaway spares, as in \"Pillar*\". Repeatable.", store_pattern,
     offsetof(level_choice, protects)},
    {0},
};

const cli_option AFFORDANCE_OPTIONS[] = {
    {"affordances", "FILE", "The level's cells, portals and regions: YAML, JSON, glTF or GLB.",
     store_input, offsetof(level_choice, affordances)},
    {0},
};

bool level_choice_load(const level_choice *choice, level *out, failure *why) {
    *out = (level){0};
    if (!choice->path && (choice->protects.count > 0 || choice->affordances))
        return fail(why, "--protected and --affordances describe a level, but there is no --level");
    if (!choice->path && choice->filters.patterns.count > 0)
        return fail(why, "--include and --exclude choose from a level, but there is no --level");
    if (!choice->path)
        return (choice->scale == 0 && choice->up == LEVEL_UP_AS_STATED) ||
               fail(why, "--scale and --up change the level, but there is no --level");
    level_options options = {choice->scale, choice->up, choice->protects, choice->filters};
    if (!level_load(out, choice->path, &options, why)) return false;
    if (!*out->left_out) return true;
    // fail() replaces control characters, so that no name can break the line.
    failure note;
    fail(&note, "%s: left out %s", choice->path, out->left_out);
    fprintf(stderr, "%s\n", note.message);
    return true;
}

bool level_choice_spared_by(const level_choice *choice, const level *loaded, const output *written,
                            failure *why) {
    for (size_t at = 0; at < loaded->side_files_size; at += strlen(loaded->side_files + at) + 1)
        if (!output_spares(written, loaded->side_files + at, why)) return false;
    return output_spares(written, choice->path, why) &&
           output_spares(written, choice->affordances, why);
}

static bool is_in_level_file(const level_choice *source) {
    file_id a, b;
    return source->path && file_id_at(source->path, &a) && file_id_at(source->affordances, &b) &&
           file_ids_match(a, b);
}

static bool load_store(dg_affordances *store, const level_choice *source, failure *why) {
    const char *path = source->affordances;
    if (file_name_is_gltf(path)) {
        level_choice placed = is_in_level_file(source) ? *source : (level_choice){0};
        return gltf_load_affordances(store, path, placed.scale > 0 ? placed.scale : 1,
                                     placed.up == LEVEL_UP_Z, why);
    }
    dg_error error;
    return dg_affordances_load(store, path, &error) == DG_OK || fail(why, "%s", error.message);
}

bool level_affordances_open(level_affordances *out, const level_choice *source, failure *why) {
    const char *path = source->affordances;
    *out = (level_affordances){.path = path};
    if (!source->path && !path) return true;
    dg_error error;
    dg_affordance_contents contents = {0};
    if (path) {
        if (dg_affordances_create(&out->store, NULL, &error) != DG_OK)
            return fail(why, "%s", error.message);
        if (!load_store(out->store, source, why)) return false;
        (void)dg_affordances_get_contents(out->store, &contents);
    }
    dg_perception_config config = dg_perception_config_default(NULL);
    if (contents.set.cell_count > 0) config.max_cells = contents.set.cell_count;
    if (contents.set.portal_count > 0) config.max_portals = contents.set.portal_count;
    return dg_perception_create(&out->perception, &config, &error) == DG_OK ||
           fail(why, "%s: %s", path ? path : source->path, error.message);
}

void level_affordances_close(level_affordances *unwanted) {
    dg_perception_destroy(unwanted->perception);
    dg_affordances_destroy(unwanted->store);
    *unwanted = (level_affordances){0};
}

/// The player ducks under a low roof.
static double eye_height(const dg_frame *frame) {
    const double knees = 0.45, headroom = 0.15, top = PLAYER_EYE_HEIGHT + headroom;
    dg_query rise = {frame->targets[0].position, frame->targets[0].position, .radius = 0};
    rise.from.y += knees;
    rise.to.y += top;
    dg_hit roof = {0};
    if (!frame->scene || frame->scene->sweep(frame->scene->user, &rise, &roof) != DG_QUERY_HIT)
        return PLAYER_EYE_HEIGHT;
    return fmax(knees + roof.fraction * (top - knees) - headroom, knees);
}

bool level_affordances_fill(const level_affordances *self, bool cuts_away, dg_frame *frame,
                            failure *why) {
    if (!self->store && !(self->perception && cuts_away && frame->target_count > 0)) return true;
    dg_entity others[ROUTE_MAX_OTHERS];
    dg_perception_frame look = {.dt = frame->dt,
                                .eye = {frame->targets[0].position, frame->targets[0].rotation},
                                .scene = frame->scene,
                                .affordances = self->store,
                                .entities = others};
    look.eye.position.y += eye_height(frame);
    for (uint32_t i = 1; i < frame->target_count && i <= ROUTE_MAX_OTHERS; i++)
        others[look.entity_count++] =
            standing_entity(frame->targets[i].id, frame->targets[i].position);
    dg_error error;
    if (dg_perception_update(self->perception, &look, &error) != DG_OK)
        return fail(why, "%s", error.message);
    frame->affordances = self->store;
    frame->perceived = dg_perception_result(self->perception);
    return true;
}

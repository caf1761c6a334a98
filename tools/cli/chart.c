#include "cli/chart.h"

#include "cave/sight.h"
#include "gltf/affordances.h"
#include "io/file_name.h"
#include "io/route.h"

#include <dollygrip/affordance_file.h>
#include <sys/stat.h>

static bool is_in_level_file(const level_choice *source) {
    struct stat a, b;
    return source->path && stat(source->path, &a) == 0 && stat(source->affordances, &b) == 0 &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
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

bool chart_open(chart *out, const level_choice *source, failure *why) {
    const char *path = source->affordances;
    *out = (chart){.path = path};
    if (!path) return true;
    dg_error error;
    if (dg_affordances_create(&out->store, NULL, &error) != DG_OK)
        return fail(why, "%s", error.message);
    if (!load_store(out->store, source, why)) return false;

    dg_affordance_contents contents = {0};
    (void)dg_affordances_get_contents(out->store, &contents);
    dg_perception_config config = dg_perception_config_default(NULL);
    if (contents.set.cell_count > 0) config.max_cells = contents.set.cell_count;
    if (contents.set.portal_count > 0) config.max_portals = contents.set.portal_count;
    return dg_perception_create(&out->perception, &config, &error) == DG_OK ||
           fail(why, "%s: %s", path, error.message);
}

void chart_close(chart *unwanted) {
    dg_perception_destroy(unwanted->perception);
    dg_affordances_destroy(unwanted->store);
    *unwanted = (chart){0};
}

bool chart_fill(const chart *self, dg_frame *frame, failure *why) {
    if (!self->store) return true;
    dg_entity others[ROUTE_MAX_OTHERS];
    dg_perception_frame look = {.dt = frame->dt,
                                .eye = {frame->targets[0].position, frame->targets[0].rotation},
                                .scene = frame->scene,
                                .affordances = self->store,
                                .entities = others};
    look.eye.position.y += CAVE_EYE_HEIGHT;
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

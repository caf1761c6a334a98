// Shake in a region. The view slides back inside; where a roll or a wider lens leaves it no place
// nearby, it gets only as much of those as there is room for.
#include "base/lens.h"
#include "director/director.h"

enum { SHAKE_HALVINGS = 12 };

// A wall at a slant may push the view this many times as far as the effects moved its corners.
static const double SHAKE_PUSH_LIMIT = 2;

typedef struct shaken_view {
    dg_offsets offsets;
    dg_shot shot;
    /// The view had to slide to be inside.
    bool slid;
} shaken_view;

static bool kept_view_of(const dg_update *update, const dg_shot *shot, dg_footprint *out) {
    const dg_enclosure *bounds = &update->enclosures.merged;
    if (!dg_footprint_of(shot, &bounds->plane, update->aspect, out)) return false;
    out->half = vec2_mul(out->half, bounds->fit.kept);
    return true;
}

// Tries the whole slide, with a share of the roll and the widening. A perspective view loses its
// yaw and pitch, which would take it out of square with the plane.
static bool try_shake(const dg_update *update, dg_footprint base, double share, shaken_view *out) {
    const dg_enclosure *bounds = &update->enclosures.merged;
    shaken_view tried = {update->next->effects.offsets, update->shot, false};
    dg_offsets *offsets = &tried.offsets;
    offsets->turn = (vec3){0, 0, offsets->turn.z * share};
    if (offsets->zoom > 0) offsets->zoom *= share;
    tried.shot.eye = update->eye;
    tried.shot.rotation = dg_offsets_rotation(offsets, update->base.rotation);
    tried.shot.lens = dg_lens_widened(update->shot.lens, dg_offsets_zoom_factor(offsets));

    dg_footprint view;
    vec2 wanted = dg_on_plane(&bounds->plane, update->eye);
    vec2 centre = wanted;
    if (!kept_view_of(update, &tried.shot, &view) ||
        !dg_fence_confine(&bounds->fence, view, &centre))
        return false;
    double moved = vec3_length(offsets->world) + vec2_distance(view.half, base.half) +
                   (fabs(offsets->turn.z) + DG_FENCE_SLACK) * vec2_length(view.half);
    if (vec2_distance(centre, wanted) > SHAKE_PUSH_LIMIT * moved) return false;
    tried.slid = !vec2_equal(centre, wanted);
    tried.shot.eye = vec3_add(update->eye, dg_off_plane(&bounds->plane, vec2_sub(centre, wanted)));
    *out = tried;
    return true;
}

void dg_confine_effects(dg_update *update) {
    dg_offsets *offsets = &update->next->effects.offsets;
    if (!update->enclosures.merged.is_set || update->def->bounds.shake_may_cross) return;
    if (vec3_is_zero(offsets->world) && vec3_is_zero(offsets->turn) && offsets->zoom == 0) return;
    dg_footprint base;
    if (!kept_view_of(update, &update->shot, &base)) return;

    shaken_view best = {.shot = update->shot};
    best.shot.eye = update->base.eye;
    best.shot.rotation = update->base.rotation;
    bool whole = try_shake(update, base, 1, &best);
    if (!whole && try_shake(update, base, 0, &best)) {
        double fits = 0;
        double step = 0.5;
        for (int i = 0; i < SHAKE_HALVINGS; i++) {
            if (try_shake(update, base, fits + step, &best)) fits += step;
            step /= 2;
        }
    }
    if (!whole || best.slid || offsets->turn.x != 0 || offsets->turn.y != 0)
        update->quality |= DG_QUALITY_EFFECTS_REDUCED;
    *offsets = best.offsets;
    offsets->world = vec3_sub(best.shot.eye, update->base.eye);
    update->eye = best.shot.eye;
    update->rotation = best.shot.rotation;
    update->lens = best.shot.lens;
}

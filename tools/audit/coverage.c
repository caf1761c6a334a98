#include "audit/audit.h"
#include "audit/surfaces.h"
#include "figure/dvec3.h"

#include <glib.h>

/// A route counts if one frame in this many does.
#define LEAST_SHARE 100
/// Metres: the least reach of a camera, and how near an eye is when it is the player's own.
#define LEAST_REACH 10
#define OWN_EYES 1
/// Metres: how far a camera that roams looks for the level.
#define SIGHT_RANGE 1e5
/// Metres between the first positions, and how many it takes to tell one fit from another.
#define POSITION_STEP 0.5
#define MIN_POSITIONS 16
/// Metres: how far from the feet a floor may be, the room above it, and how far off a wall still
/// counts.
#define FLOOR_SLACK 0.5
#define HEADROOM 1.2
#define WALL_REACH 4

static const aperture_cut SHUT;

static bool is_blocked(const surfaces *all, dg_dvec3 from, dg_dvec3 to) {
    return surfaces_cross_uncut(all, from, to, &SHUT);
}

static dg_dvec3 above(dg_dvec3 point, double height) {
    return dvec3_add(point, (dg_dvec3){0, height, 0});
}

static bool shows_player(const surfaces *all, const covered_frame *frame) {
    if (!rig_watches_player(frame->rig)) return true;
    // A 2D game draws the player over whatever lies between.
    bool sees_through = frame->rig && frame->rig->recipe == DG_RECIPE_PLANAR;
    const route_row *row = frame->row;
    dg_dvec3 feet = row->position, eye = frame->pose->eye;
    for (uint32_t i = 0; i < row->other_count; i++)
        if (row->others[i].id == row->look_at) feet = row->others[i].position;
    static const double HEIGHTS[] = {1, 0.5, 0.05};
    for (size_t i = 0; i < G_N_ELEMENTS(HEIGHTS); i++) {
        dg_dvec3 point = above(feet, HEIGHTS[i] * frame->pivot_height);
        if ((dvec3_distance(eye, point) < OWN_EYES || is_in_picture(frame, point)) &&
            (sees_through || !surfaces_cross_uncut(all, eye, point, frame->cut)))
            return true;
    }
    return false;
}

// A flying camera may stay far from the level, as long as it is over it or looks at it.
static bool is_at_level(const surfaces *all, const covered_frame *frame) {
    dg_dvec3 feet = frame->row->position, eye = frame->pose->eye;
    double reach = fmax(LEAST_REACH, frame->pivot_height);
    if (surfaces_come_within(all, feet, reach) || surfaces_come_within(all, eye, reach))
        return true;
    dg_dvec3 ahead = pose_rotate(frame->pose->rotation, (dg_dvec3){0, 0, -SIGHT_RANGE});
    bool is_on_foot = frame->rig && frame->rig->recipe == DG_RECIPE_ORBIT &&
                      !frame->row->body.airborne && dvec3_distance(eye, feet) < reach;
    return !is_on_foot && (is_blocked(all, eye, above(eye, -SIGHT_RANGE)) ||
                           is_blocked(all, eye, dvec3_add(eye, ahead)));
}

static void add_position(coverage *to, dg_dvec3 feet) {
    if (to->position_count > 0 && dvec3_distance(to->positions[to->position_count - 1], feet) <
                                      ldexp(POSITION_STEP, to->doublings))
        return;
    if (to->position_count == MAX_POSITIONS) {
        to->position_count /= 2;
        to->doublings++;
        for (size_t i = 0; i < to->position_count; i++) to->positions[i] = to->positions[2 * i];
    }
    to->positions[to->position_count++] = feet;
}

void coverage_add(coverage *to, const surfaces *all, const covered_frame *frame) {
    to->frames++;
    to->at_level += is_at_level(all, frame);
    to->with_player += shows_player(all, frame);
    to->with_own_cut += frame->pose->cut && !frame->row->cut;
    to->with_near_plane += frame->pose->near_clip > 0 || frame->pose->height > 0;
    add_position(to, frame->row->position);
}

/// How the route would lie in the level, were that `scale` times as large and turned.
typedef struct fit {
    double scale;
    /// 1 turns it as `--up z` does, and -1 turns it back.
    int turn;
    /// The shares of the positions that are on a floor, and of those that are also near a wall.
    double standing, by_wall;
    /// Metres between the lowest and the highest that stand.
    double climb;
} fit;

static bool is_blocked_in(const fit *tried, const surfaces *all, dg_dvec3 from, dg_dvec3 to) {
    dg_dvec3 ends[2] = {from, to};
    for (dg_dvec3 *end = ends; end < ends + 2; end++) {
        if (tried->turn) *end = (dg_dvec3){end->x, -tried->turn * end->z, tried->turn * end->y};
        *end = dvec3_scale(*end, 1 / tried->scale);
    }
    return is_blocked(all, ends[0], ends[1]);
}

static fit try_fit(const coverage *whole, const surfaces *all, double scale, int turn) {
    fit tried = {.scale = scale, .turn = turn};
    double low = INFINITY, high = -INFINITY, share = 1 / (double)whole->position_count;
    for (size_t i = 0; i < whole->position_count; i++) {
        dg_dvec3 feet = whole->positions[i], knees = above(feet, FLOOR_SLACK);
        dg_dvec3 head = above(feet, HEADROOM), x = {WALL_REACH, 0, 0}, z = {0, 0, WALL_REACH};
        if (!is_blocked_in(&tried, all, knees, above(feet, -FLOOR_SLACK)) ||
            is_blocked_in(&tried, all, knees, head))
            continue;
        tried.standing += share;
        if (is_blocked_in(&tried, all, dvec3_sub(head, x), dvec3_add(head, x)) ||
            is_blocked_in(&tried, all, dvec3_sub(head, z), dvec3_add(head, z)))
            tried.by_wall += share;
        low = fmin(low, feet.y);
        high = fmax(high, feet.y);
        tried.climb = high - low;
    }
    return tried;
}

static double score_of(const fit *tried) { return tried->standing + tried->by_wall; }

// Tries the units that levels come in, in place of the given scale and on top of it.
static fit best_fit(const coverage *whole, const surfaces *all, double given_scale, fit best) {
    static const double UNITS[] = {1,          100,   0.01,     10,         0.1,
                                   1000,       0.001, 0.0254,   1 / 0.0254, 0.3048,
                                   1 / 0.3048, 32,    1.0 / 32, 16,         1.0 / 16};
    static const int TURNS[] = {0, 1, -1};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(UNITS); i++) {
        if (i % 2 && given_scale == 0) continue;
        for (size_t j = 0; j < G_N_ELEMENTS(TURNS); j++) {
            fit tried = try_fit(whole, all, UNITS[i / 2] / (i % 2 ? given_scale : 1), TURNS[j]);
            if (score_of(&tried) > score_of(&best)) best = tried;
        }
    }
    return best;
}

// A flat route lies on a plane at any scale, so only walls or a climb confirm a scale.
// Shrinking any level brings walls near the route, so walls alone count only in a vast one.
static bool is_far_better(const fit *other, const fit *given) {
    bool has_walls = other->by_wall > 0.1;
    if (other->standing < 0.3 || !(has_walls || other->climb > 4 * FLOOR_SLACK)) return false;
    return other->standing > 2 * given->standing ||
           (has_walls && given->by_wall == 0 && other->standing >= given->standing &&
            other->scale < 1.0 / 30);
}

G_GNUC_PRINTF(2, 3) static coverage_gap gap_of(const char *cause, const char *format, ...) {
    coverage_gap gap = {.cause = cause};
    va_list values;
    va_start(values, format);
    g_vsnprintf(gap.message, sizeof gap.message, format, values);
    va_end(values);
    return gap;
}

static coverage_gap gap_of_fit(const fit *better) {
    const char *up = better->turn > 0 ? "--up z" : "--up y";
    if (better->scale == 1)
        return gap_of("up", "the route fits the level only if that is turned; try %s", up);
    return gap_of("scale", "the level is too %s for the route; multiply --scale by %g%s%s",
                  better->scale > 1 ? "small" : "large", better->scale,
                  better->turn ? ", and try " : "", better->turn ? up : "");
}

static double width_of(const coverage *whole) {
    dg_dvec3 low = whole->positions[0], high = low;
    for (size_t i = 1; i < whole->position_count; i++) {
        low = dvec3_min(low, whole->positions[i]);
        high = dvec3_max(high, whole->positions[i]);
    }
    return dvec3_distance(low, high);
}

static bool is_rare(size_t count, const coverage *whole) {
    return count * LEAST_SHARE < whole->frames;
}

static coverage_gap judge_level(const coverage *whole, const surfaces *all, double scale) {
    double level_width = surfaces_width(all), route_width = width_of(whole);
    if (level_width == 0) return gap_of("no-surface", "no triangle of the level has any area");
    if (whole->position_count >= MIN_POSITIONS) {
        fit given = try_fit(whole, all, 1, 0), best = best_fit(whole, all, scale, given);
        if (is_far_better(&best, &given)) return gap_of_fit(&best);
    }
    bool is_speck = level_width < 2 * HEADROOM && route_width > 4 * level_width;
    if (!is_speck && !is_rare(whole->at_level, whole)) return (coverage_gap){0};
    const char *advice = "check --up, and that the route is of this level";
    if (level_width < route_width / 2) advice = "--scale may be too small";
    if (level_width > 20 * fmax(route_width, LEAST_REACH)) advice = "--scale may be too large";
    return gap_of("apart",
                  "the route stays away from the level, which is %.3g m across to its %.3g m; %s",
                  level_width, route_width, advice);
}

coverage_gap coverage_judge(const coverage *whole, const surfaces *all, double scale) {
    coverage_gap gap = judge_level(whole, all, scale);
    if (gap.cause) return gap;
    if (is_rare(whole->with_player, whole))
        return gap_of("unseen", "the camera sees the player in %zu of %zu frames",
                      whole->with_player, whole->frames);
    // The first frame follows nothing, so it need not be a cut.
    if (whole->with_own_cut > 1 && whole->with_own_cut + 1 >= whole->frames)
        return gap_of("all-cuts", "the camera cuts in every frame, which excuses every tunnel");
    if (is_rare(whole->with_near_plane, whole))
        return gap_of("no-near-plane", "near is 0, so there is no near plane to clip");
    return gap;
}

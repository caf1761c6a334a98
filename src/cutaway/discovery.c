// Keeps from the solver every protected body that the character has not discovered, since steering
// round one would give it away. Each contact is judged by its cell, or else by lines of sight, and
// the scene is asked again without the body.
//
// All of this happens below the budget and the record, which get only the last answer. So not even
// the count of queries depends on a secret, and a replay from the record needs none of it.
#include "cutaway/cutaway.h"

// The seconds for which a body stays discovered once it is out of sight.
static const double REMEMBERED_TIME = 3;

// The most seconds for which collision ignores a body that was discovered in the camera's way.
static const double LONGEST_GRACE = 1;

// That holds while its contact moves less than this many meters in an update.
static const double SAME_PART = 1;

// Shares of the body's height: where its eyes are, and the room that they keep over them.
static const double SIGHT_HEIGHT = 0.92, SIGHT_HEADROOM = 0.08;

// The meters that they keep from a wall, which is more than the eye map's near clip.
static const double SIGHT_ROOM = 0.05;

// A line of sight goes this many meters past a contact, to be sure of reaching its surface.
static const double OVERSHOOT = 0.01;

// A line that looks for rock stops this many meters short of it, since it may lie on a wall.
static const double SHORTFALL = 0.0005;

// A body is also looked for this many meters to each side of its contact, and over it.
static const double GLANCE_OFFSETS[] = {0.25, 0.5, 1, 2};

// A query that has met something. Like the rest of this file, it is in the host's space.
typedef struct meeting {
    dg_query_kind kind;
    dg_query query;
    dg_hit hit;
} meeting;

static bool met_something(dg_query_result result) {
    return result == DG_QUERY_HIT || result == DG_QUERY_STARTED_OVERLAPPING;
}

static dg_query_result ask_unrecorded(const dg_cutaway *cutaway, meeting *asked) {
    const dg_scene *scene = cutaway->scene_query->scene;
    asked->hit = (dg_hit){0};
    return dg_scene_callback(scene, asked->kind)(scene->user, &asked->query, &asked->hit);
}

static dg_timed_body *find_timed_body(dg_timed_bodies *bodies, uint64_t body) {
    for (uint32_t i = 0; i < bodies->count; i++)
        if (bodies->list[i].body == body) return &bodies->list[i];
    return NULL;
}

static void remember_body(dg_timed_bodies *seen, uint64_t body, vec3 point) {
    dg_timed_body *entry = find_timed_body(seen, body);
    if (!entry && seen->count < DG_MOST_TIMED_BODIES) entry = &seen->list[seen->count++];
    if (!entry) {
        entry = seen->list;
        for (uint32_t i = 1; i < seen->count; i++)
            if (seen->list[i].time_left < entry->time_left) entry = &seen->list[i];
    }
    *entry = (dg_timed_body){body, REMEMBERED_TIME, point};
}

static meeting line_between(const dg_cutaway *cutaway, vec3 from, vec3 to) {
    dg_filter filter = {dg_cutaway_layers(cutaway, true), cutaway->discovery.own_ignore_count,
                        cutaway->scene_query->ignored};
    return (meeting){.kind = DG_QUERY_KIND_SEGMENT, .query = {from, to, 0, filter}};
}

static vec3 point_past(const dg_cutaway *cutaway, vec3 from, vec3 point, double meters) {
    return vec3_along(point, vec3_direction(vec3_sub(point, from), VEC3_UP),
                      dg_length_out(cutaway->scene_query->converter, meters));
}

// A hit does not give its layers, so the query is repeated with the protected ones alone.
static bool met_protected_body(const dg_cutaway *cutaway, meeting met) {
    uint32_t mask = met.query.filter.mask, protected_mask = cutaway->state->protected_mask;
    uint64_t body = met.hit.body;
    if (!(mask & ~protected_mask)) return true;
    met.query.filter.mask = protected_mask;
    return met_something(ask_unrecorded(cutaway, &met)) && met.hit.body == body;
}

// Whether rock parts a contact from a place by the same body, as when one mesh reaches into a
// sealed room.
static bool is_walled_off(dg_cutaway *cutaway, vec3 from, const dg_hit *hit) {
    meeting line = line_between(cutaway, from, point_past(cutaway, from, hit->point, -SHORTFALL));
    // It borrows a place in the list, which a caller may be using.
    uint64_t *place = &cutaway->scene_query->ignored[line.query.filter.ignore_count++];
    uint64_t held = *place;
    *place = hit->body;
    bool meets_rock =
        ask_unrecorded(cutaway, &line) == DG_QUERY_HIT && !met_protected_body(cutaway, line);
    *place = held;
    return meets_rock;
}

typedef enum line_end { LINE_BLOCKED, LINE_CLEAR, LINE_MEETS_BODY } line_end;

// Moves `*to` to just short of where the line ends. With no answer, or from inside a solid, nothing
// can be ruled out, so the body counts as met.
static line_end look_along(dg_cutaway *cutaway, vec3 from, vec3 *to, uint64_t body) {
    const dg_converter *space = cutaway->scene_query->converter;
    meeting line = line_between(cutaway, from, *to);
    dg_query_result result = ask_unrecorded(cutaway, &line);
    if (result != DG_QUERY_HIT && result != DG_QUERY_CLEAR) return LINE_MEETS_BODY;
    if (result == DG_QUERY_HIT && line.hit.body != body) return LINE_BLOCKED;
    vec3 end = result == DG_QUERY_HIT ? line.hit.point : *to;
    if (dg_find_unexplored_portal(&cutaway->knowledge, &cutaway->inputs, dg_point_in(space, from),
                                  dg_point_in(space, end), 0, NULL))
        return LINE_BLOCKED;
    *to = point_past(cutaway, from, end, -OVERSHOOT);
    return result == DG_QUERY_HIT ? LINE_MEETS_BODY : LINE_CLEAR;
}

// This and the next two give the `place` by the body that is seen.
static bool sees_contact(dg_cutaway *cutaway, vec3 from, const dg_hit *hit, vec3 *place) {
    *place = point_past(cutaway, from, hit->point, OVERSHOOT);
    return look_along(cutaway, from, place, hit->body) != LINE_BLOCKED &&
           !is_walled_off(cutaway, *place, hit);
}

// Every line starts at a viewer or in sight of one, so none can reach into a sealed room.
static bool contact_is_in_sight(dg_cutaway *cutaway, const meeting *met, vec3 *place) {
    const dg_discovery *discovery = &cutaway->discovery;
    for (uint32_t i = 0; i < discovery->viewer_count; i++) {
        vec3 from = discovery->viewers[i];
        if (sees_contact(cutaway, from, &met->hit, place)) return true;
        // A sphere that is in sight may touch the body just round a corner.
        vec3 centre = met->kind == DG_QUERY_KIND_OVERLAP
                          ? met->query.from
                          : vec3_lerp(met->query.from, met->query.to, met->hit.fraction);
        if (met->query.radius > 0 &&
            look_along(cutaway, from, &centre, met->hit.body) != LINE_BLOCKED &&
            sees_contact(cutaway, centre, &met->hit, place))
            return true;
    }
    return false;
}

static bool rest_of_body_is_in_sight(dg_cutaway *cutaway, const dg_hit *hit, vec3 *place) {
    const dg_converter *space = cutaway->scene_query->converter;
    vec3 from = cutaway->discovery.viewers[0], up = dg_direction_out(space, cutaway->shot.up);
    const vec3 axes[] = {vec3_direction(vec3_cross(up, vec3_sub(hit->point, from)), up), up};
    for (size_t i = 0; i < 4 * (sizeof GLANCE_OFFSETS / sizeof *GLANCE_OFFSETS); i++) {
        double offset = GLANCE_OFFSETS[i / 4];
        vec3 aim =
            vec3_along(hit->point, axes[i / 2 % 2], dg_length_out(space, i % 2 ? offset : -offset));
        *place = point_past(cutaway, from, aim, 1 + offset);
        if (look_along(cutaway, from, place, hit->body) == LINE_MEETS_BODY &&
            !is_walled_off(cutaway, *place, hit))
            return true;
    }
    return false;
}

static bool is_undiscovered(dg_cutaway *cutaway, const meeting *met) {
    const dg_hit *hit = &met->hit;
    const dg_timed_body *entry = find_timed_body(&cutaway->state->seen, hit->body);
    const dg_converter *space = cutaway->scene_query->converter;
    bool is_remembered = entry && !is_walled_off(cutaway, dg_point_out(space, entry->point), hit);
    if (is_remembered && entry->time_left == REMEMBERED_TIME) return false;
    if (!met_protected_body(cutaway, *met)) return false;
    dg_cell_verdict verdict = dg_judge_by_cells(&cutaway->knowledge, hit, &cutaway->inputs);
    // A query that every wall stops cannot have reached what is behind one.
    bool passes_rock = cutaway->state->cuttable_mask & ~met->query.filter.mask;
    if (verdict == DG_CELLS_UNDECIDED && !passes_rock) return false;
    vec3 place = point_past(cutaway, met->query.from, hit->point, -OVERSHOOT);
    bool is_seen = verdict == DG_CELLS_UNDECIDED
                       ? contact_is_in_sight(cutaway, met, &place) ||
                             rest_of_body_is_in_sight(cutaway, hit, &place)
                       : verdict == DG_CELLS_KNOWN;
    if (is_seen) remember_body(&cutaway->state->seen, hit->body, dg_point_in(space, place));
    return !is_seen && !is_remembered;
}

// A sweep that starts in a body gives no contact, so an overlap at its start finds one.
static meeting with_contact(const dg_cutaway *cutaway, meeting met, dg_query_result result) {
    if (result == DG_QUERY_HIT) return met;
    meeting start = {DG_QUERY_KIND_OVERLAP, met.query, {.body = 0}};
    start.query.to = start.query.from;
    if (met.query.radius > 0 && ask_unrecorded(cutaway, &start) == DG_QUERY_HIT &&
        vec3_is_valid(start.hit.point))
        return start;
    met.hit = (dg_hit){.point = met.query.from, .body = met.hit.body};
    return met;
}

// False for a malformed hit, which is left for the caller to refuse, and for one on the body that
// the scene has just been told to skip.
static bool can_be_judged(const meeting *met) {
    const dg_filter *filter = &met->query.filter;
    return vec3_is_valid(met->hit.point) &&
           (met->kind == DG_QUERY_KIND_OVERLAP || dg_within(met->hit.fraction, 0, 1)) &&
           (filter->ignore_count == 0 || filter->ignore[filter->ignore_count - 1] != met->hit.body);
}

static dg_query_result ask_without(const dg_cutaway *cutaway, meeting *met, uint64_t body) {
    cutaway->scene_query->ignored[met->query.filter.ignore_count++] = body;
    return ask_unrecorded(cutaway, met);
}

// A sweep that was restarted in a discovered body stops where it last was, as if at a wall ahead.
static dg_hit hit_ahead(const dg_query *query, double fraction, uint64_t body) {
    vec3 way = vec3_direction(vec3_sub(query->to, query->from), VEC3_UP);
    return (dg_hit){vec3_along(vec3_lerp(query->from, query->to, fraction), way, query->radius),
                    vec3_narrow(vec3_scale(way, -1)), (float)fraction, .body = body};
}

static dg_query_result pass_undiscovered(void *user, dg_query_kind kind, const dg_query *query,
                                         dg_query_result result, dg_hit *hit) {
    dg_cutaway *cutaway = user;
    meeting met = {kind, *query, *hit};
    double stride = query->radius / dg_max(vec3_distance(query->from, query->to), 1e-9);
    // The share of the way at which `met` starts.
    double start = 0;
    for (uint32_t passed = 0; met_something(result); passed++) {
        meeting found = with_contact(cutaway, met, result);
        met.hit.body = found.hit.body;
        if (!can_be_judged(&found) || !is_undiscovered(cutaway, &found)) break;
        if (passed == DG_MAX_UNKNOWN_BODIES) {
            *hit = (dg_hit){0};
            return DG_QUERY_CLEAR;
        }
        // A body that is partly discovered may be met again further on, so a sphere steps over it.
        double next =
            stride + (result == DG_QUERY_HIT ? dg_lerp(start, 1, met.hit.fraction) : start);
        if (stride > 0 && next < 1 && find_timed_body(&cutaway->state->seen, found.hit.body)) {
            start = next;
            met.query.from = vec3_lerp(query->from, query->to, start);
            result = ask_unrecorded(cutaway, &met);
        } else {
            result = ask_without(cutaway, &met, found.hit.body);
        }
    }
    *hit = met.hit;
    if (start == 0 || !met_something(result)) return result;
    if (result == DG_QUERY_HIT)
        hit->fraction = (float)dg_lerp(start, 1, hit->fraction);
    else
        *hit = hit_ahead(query, dg_max(start - stride, 0), hit->body);
    return DG_QUERY_HIT;
}

// An eye in a low roof would see what is over it, so it is lifted from the knees.
static void place_sight(dg_cutaway *cutaway) {
    double height = cutaway->def->cutaway.body_height, knees = height / 4;
    vec3 up = cutaway->shot.up, start = vec3_along(cutaway->feet, up, knees);
    cutaway->scene_query->filter.mask = dg_cutaway_layers(cutaway, true);
    dg_contact roof = dg_probe_sweep(cutaway->scene_query, DG_PURPOSE_APERTURE, start, up,
                                     (SIGHT_HEIGHT + SIGHT_HEADROOM) * height - knees, 0);
    cutaway->sight = vec3_along(start, up, dg_max(roof.distance - SIGHT_HEADROOM * height, 0));
    // Nor would it see a wall that it touches.
    dg_contact wall =
        dg_probe_overlap(cutaway->scene_query, DG_PURPOSE_APERTURE, cutaway->sight, SIGHT_ROOM);
    if (dg_is_hit(&wall) && wall.depth < SIGHT_ROOM)
        cutaway->sight = vec3_along(cutaway->sight, wall.normal, wall.depth);
}

static bool camera_was_in_air(const dg_cutaway *cutaway) {
    const dg_immersion *immersion = &cutaway->state->immersion;
    return immersion->has_eye && !immersion->is_buried && !cutaway->snaps;
}

static void add_viewer(dg_cutaway *cutaway, const vec3 *point) {
    dg_discovery *discovery = &cutaway->discovery;
    discovery->viewers[discovery->viewer_count++] =
        dg_point_out(cutaway->scene_query->converter, *point);
}

// A camera that is fixed, hung from something else or held back by its bounds did not fly from the
// subject. It is where the game put it, and counts as in open air unless rock hides it.
static void add_distant_pivot(dg_cutaway *cutaway) {
    dg_discovery *discovery = &cutaway->discovery;
    vec3 pivot = dg_bounds_clamp(&cutaway->def->bounds, cutaway->shot.pivot);
    if (vec3_distance(pivot, cutaway->sight) <= cutaway->def->cutaway.body_height) return;
    add_viewer(cutaway, &pivot);
    meeting line = line_between(cutaway, discovery->viewers[0],
                                discovery->viewers[discovery->viewer_count - 1]);
    if (ask_unrecorded(cutaway, &line) == DG_QUERY_HIT && !met_protected_body(cutaway, line))
        discovery->viewer_count--;
}

void dg_begin_discovery(dg_cutaway *cutaway, bool screens) {
    dg_cutaway_state *state = cutaway->state;
    dg_scene_query *scene_query = cutaway->scene_query;
    cutaway->discovery.own_ignore_count = scene_query->filter.ignore_count;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < state->seen.count; i++) {
        dg_timed_body entry = state->seen.list[i];
        entry.time_left -= cutaway->dt;
        if (entry.time_left > 0) state->seen.list[kept++] = entry;
    }
    state->seen.count = kept;
    if (screens && cutaway->collides && state->protected_mask) {
        scene_query->screen = pass_undiscovered;
        scene_query->screen_user = cutaway;
    }
    place_sight(cutaway);
    if (!scene_query->screen) return;
    add_viewer(cutaway, &cutaway->sight);
    if (camera_was_in_air(cutaway)) add_viewer(cutaway, &state->immersion.eye);
    add_distant_pivot(cutaway);
}

static meeting protected_beam(const dg_cutaway *cutaway, vec3 from, vec3 to) {
    const dg_scene_query *scene_query = cutaway->scene_query;
    const dg_converter *space = scene_query->converter;
    return (meeting){.kind = DG_QUERY_KIND_SWEEP,
                     .query = {dg_point_out(space, from),
                               dg_point_out(space, to),
                               (float)dg_length_out(space, dg_kept_radius(cutaway)),
                               {cutaway->state->protected_mask, scene_query->filter.ignore_count,
                                scene_query->ignored}}};
}

// The boom stops short of such a place, so it is not in the camera's way.
static bool is_behind_discovered_body(const dg_cutaway *cutaway, const dg_hit *hit) {
    meeting line = line_between(cutaway, cutaway->discovery.viewers[0], hit->point);
    return ask_unrecorded(cutaway, &line) == DG_QUERY_HIT &&
           find_timed_body(&cutaway->state->seen, line.hit.body);
}

// A body that is discovered in the camera's way would make the boom jump, so the ladder moves clear
// of it first, as it does with rock.
void dg_excuse_bodies_in_the_way(dg_cutaway *cutaway, vec3 eye) {
    dg_scene_query *scene_query = cutaway->scene_query;
    dg_timed_bodies *excused = &cutaway->state->excused, before = *excused;
    excused->count = 0;
    if (!scene_query->screen || scene_query->problem) return;
    if (camera_was_in_air(cutaway)) {
        // What the camera is about to fly into is discovered now, and so is never excused.
        meeting way = protected_beam(cutaway, cutaway->state->immersion.eye, eye);
        dg_query_result result = ask_unrecorded(cutaway, &way);
        (void)pass_undiscovered(cutaway, way.kind, &way.query, result, &way.hit);
    }
    meeting beam = protected_beam(cutaway, cutaway->shot.pivot, eye);
    dg_query_result result = ask_unrecorded(cutaway, &beam);
    for (uint32_t i = 0; met_something(result) && i < DG_MAX_UNKNOWN_BODIES; i++) {
        meeting found = with_contact(cutaway, beam, result);
        if (!can_be_judged(&found)) break;
        const dg_timed_body *last = find_timed_body(&before, found.hit.body);
        vec3 point = dg_point_in(scene_query->converter, found.hit.point);
        bool continues = last && !cutaway->snaps && vec3_distance(last->point, point) < SAME_PART;
        double grace = continues ? last->time_left - cutaway->dt : 0;
        if (is_undiscovered(cutaway, &found) &&
            !find_timed_body(&cutaway->state->seen, found.hit.body) &&
            !is_behind_discovered_body(cutaway, &found.hit))
            grace = LONGEST_GRACE;
        if (grace > 0 && excused->count < DG_MOST_TIMED_BODIES)
            excused->list[excused->count++] = (dg_timed_body){found.hit.body, grace, point};
        result = ask_without(cutaway, &beam, found.hit.body);
    }
    // What is still undiscovered is passed anyway, and may be part of a body that must not be.
    for (uint32_t i = 0; i < excused->count; i++)
        if (excused->list[i].time_left < LONGEST_GRACE)
            scene_query->ignored[scene_query->filter.ignore_count++] = excused->list[i].body;
}

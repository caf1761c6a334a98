#include "audit/audit.h"

#include "audit/clipping.h"
#include "figure/dvec3.h"

/// Seconds. Faults of one kind that are no further apart are one place.
#define PLACE_GAP 0.25
/// Metres between the points of the trail.
#define TRAIL_STEP 0.25
/// Metres. Between rows of the same time, less than this is rounding and no pop.
#define LEAST_POP 1e-6

const fault_kind FAULT_KINDS[FAULT_COUNT] = {
    [FAULT_CLIP] = {"clip", "the near plane cuts into the level", NULL, false, "#c62828"},
    [FAULT_TUNNEL] = {"tunnel", "the eye passes through a surface", "moved", true, "#6a1b9a"},
    [FAULT_POP] = {"pop", "the distance to the player jumps", "step", true, "#d95f00"},
    [FAULT_HIDDEN] = {"hidden", "the player is behind a surface", NULL, false, "#00796b"},
    [FAULT_CRAMPED] = {"cramped", "the eye is close to the player", "nearest", false, "#8d6e00"},
    [FAULT_CUT] = {"cut", "the camera cuts with no teleport", "moved", true, "#c2187b"},
    [FAULT_FAILED] = {"failed", "the camera gives no pose", NULL, false, "#212121"},
    [FAULT_NO_DATA] = {"no-data", "no region covers the player, so nothing is cut", NULL, false,
                       "#1565c0"},
    [FAULT_HURRIED] = {"hurried", "the aperture opens in a rush", NULL, false, "#558b2f"},
    [FAULT_FORCED] = {"forced", "the cutaway is down to its last two rungs", NULL, false,
                      "#5d4037"},
};

audit_rules audit_default_rules(void) {
    return (audit_rules){
        .aspect = 16.0 / 9.0,
        .pivot_height = 1.5,
        .pop_speed = 30,
        .cramped_distance = 1,
        .limits = {[FAULT_HIDDEN].most = INFINITY,
                   [FAULT_CRAMPED].most = INFINITY,
                   [FAULT_CUT].most = INFINITY,
                   [FAULT_NO_DATA].most = INFINITY,
                   [FAULT_HURRIED].most = INFINITY,
                   [FAULT_FORCED].most = INFINITY},
        .worst = 5,
    };
}

audit audit_begin(const level *within, const audit_rules *rules) {
    audit begun = {.rules = *rules,
                   .within = within,
                   .surfaces = surfaces_create(within),
                   .kind_count = FAULT_NO_DATA,
                   .routes = g_array_new(FALSE, FALSE, sizeof(audited_route)),
                   .trail = g_array_new(FALSE, FALSE, sizeof(trail_point))};
    for (fault kind = 0; kind < FAULT_COUNT; kind++)
        begun.places[kind] = g_array_new(FALSE, FALSE, sizeof(fault_place));
    return begun;
}

void audit_free(audit *unwanted) {
    surfaces_free(unwanted->surfaces);
    g_array_unref(unwanted->routes);
    g_array_unref(unwanted->trail);
    for (fault kind = 0; kind < FAULT_COUNT; kind++) g_array_unref(unwanted->places[kind]);
}

void audit_add_route(audit *to, const char *path) {
    audited_route added = {.path = path};
    g_array_append_val(to->routes, added);
}

static fault_tally *route_tally(const audit *of) {
    return &g_array_index(of->routes, audited_route, of->routes->len - 1).tally;
}

static void note(audit *to, fault kind, fault_place here, double metres) {
    to->total.faults[kind]++;
    route_tally(to)->faults[kind]++;
    here.metres = metres;
    GArray *places = to->places[kind];
    fault_place *last = places->len ? &g_array_index(places, fault_place, places->len - 1) : NULL;
    if (!last || !to->is_open[kind] || (here.t - last->end > PLACE_GAP && to->t != last->end)) {
        g_array_append_val(places, here);
        to->is_open[kind] = true;
        return;
    }
    here.start = last->start;
    here.frames = ++last->frames;
    last->end = here.t;
    if (FAULT_KINDS[kind].is_sudden ? metres > last->metres : metres < last->metres) *last = here;
}

static void extend_trail(GArray *trail, trail_point point) {
    if (point.starts_line || dvec3_distance(g_array_index(trail, trail_point, trail->len - 1).pivot,
                                            point.pivot) >= TRAIL_STEP)
        g_array_append_val(trail, point);
}

// An eye that lies in a surface is on neither side, so the steps onto it and off it both count.
static bool tunnels(const audit *so_far, dg_dvec3 eye, const opening *cut) {
    // The aperture goes with the eye, so one that is open at either end lets it through.
    const opening *either = cut->within ? cut : &so_far->cut;
    return surfaces_cross_uncuttable(so_far->surfaces, so_far->eye, eye, either) ||
           surfaces_cross_uncuttable(so_far->surfaces, eye, so_far->eye, either);
}

static void note_receipt(audit *to, const dg_cutaway_receipt *receipt, fault_place here) {
    if (receipt->rung == DG_RUNG_NONE) return;
    to->kind_count = FAULT_COUNT;
    if (receipt->first_failure == DG_CONSTRAINT_MISSING_DATA) note(to, FAULT_NO_DATA, here, 0);
    if (receipt->hurried) note(to, FAULT_HURRIED, here, 0);
    if (receipt->rung >= DG_RUNG_COMPRESS) note(to, FAULT_FORCED, here, 0);
}

void audit_add_frame(audit *to, const route_row *row, const pose_row *pose,
                     const dg_sample *sample) {
    opening cut = sample ? opening_of(to->within, sample) : (opening){0};
    const audit_rules *rules = &to->rules;
    fault_place here = {.route = to->routes->len - 1,
                        .frames = 1,
                        .start = row->t,
                        .end = row->t,
                        .frame = route_tally(to)->frames++,
                        .t = row->t,
                        .player = row->position,
                        .eye = pose->eye};
    to->total.frames++;
    dg_dvec3 pivot = dvec3_add(row->position, (dg_dvec3){0, rules->pivot_height, 0});
    double distance = dvec3_distance(pose->eye, pivot), step = fabs(distance - to->distance);
    double moved = dvec3_distance(pose->eye, to->eye);
    bool arrives = here.frame == 0 || row->cut, continues = !arrives && !pose->cut;
    if (arrives) memset(to->is_open, 0, sizeof to->is_open);

    if (pose_clips(to->surfaces, pose, rules->aspect, &cut)) note(to, FAULT_CLIP, here, 0);
    if (continues && tunnels(to, pose->eye, &cut)) note(to, FAULT_TUNNEL, here, moved);
    if (!arrives && step > fmax(rules->pop_speed * row->dt, LEAST_POP))
        note(to, FAULT_POP, here, step);
    if (surfaces_cross_uncut(to->surfaces, pose->eye, pivot, &cut)) note(to, FAULT_HIDDEN, here, 0);
    if (distance < rules->cramped_distance) note(to, FAULT_CRAMPED, here, distance);
    if (pose->cut && !arrives) note(to, FAULT_CUT, here, moved);
    if (pose->failed) note(to, FAULT_FAILED, here, 0);
    if (sample && !pose->failed) note_receipt(to, &sample->cutaway.receipt, here);

    extend_trail(to->trail, (trail_point){pivot, arrives});
    to->t = row->t;
    to->eye = pose->eye;
    to->distance = distance;
    to->cut = cut;
}

static int largest_first(const void *first, const void *second) {
    const fault_place *a = first, *b = second;
    return (a->metres < b->metres) - (a->metres > b->metres);
}

static int longest_first(const void *first, const void *second) {
    const fault_place *a = first, *b = second;
    return (a->frames < b->frames) - (a->frames > b->frames);
}

// GLib's sort is stable, so equals stay in the order of the routes.
void audit_finish(audit *done) {
    for (fault kind = 0; kind < FAULT_COUNT; kind++)
        g_array_sort(done->places[kind],
                     FAULT_KINDS[kind].is_sudden ? largest_first : longest_first);
}

const fault_place *audit_worst(const audit *done, fault kind, size_t rank) {
    if (rank >= done->rules.worst || rank >= done->places[kind]->len) return NULL;
    return &g_array_index(done->places[kind], fault_place, rank);
}

double audit_allowance(const audit *done, fault kind) {
    fault_limit limit = done->rules.limits[kind];
    return floor(limit.is_percent ? limit.most * (double)done->total.frames / 100 : limit.most);
}

bool audit_exceeds(const audit *done, fault kind) {
    return (double)done->total.faults[kind] > audit_allowance(done, kind);
}

bool audit_passed(const audit *done) {
    for (fault kind = 0; kind < FAULT_COUNT; kind++)
        if (audit_exceeds(done, kind)) return false;
    return true;
}

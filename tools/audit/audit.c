#include "audit/audit.h"
#include "audit/surfaces.h"
#include "figure/dvec3.h"
#include "system/files.h"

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
    [FAULT_HIDDEN] = {"hidden", "a subject is behind a surface", NULL, false, "#00796b"},
    [FAULT_CRAMPED] = {"cramped", "the eye is close to the player", "nearest", false, "#8d6e00"},
    [FAULT_CUT] = {"cut", "the camera cuts with no teleport", "moved", true, "#c2187b"},
    [FAULT_FAILED] = {"failed", "the camera gives no pose", NULL, false, "#212121"},
    [FAULT_LOST] = {"lost", "a subject is out of the picture", NULL, false, "#455a64"},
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
                   [FAULT_LOST] = {1, true},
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
                   .routes = g_array_new(FALSE, FALSE, sizeof(audited_route))};
    for (fault kind = 0; kind < FAULT_COUNT; kind++)
        begun.worst[kind] = g_array_new(FALSE, FALSE, sizeof(fault_place));
    return begun;
}

static bool is_written(FILE *file) { return fflush(file) == 0 && !ferror(file); }

bool audit_keep_map(audit *to, failure *why) {
    to->trail = file_open_scratch();
    to->places = to->trail ? file_open_scratch() : NULL;
    return to->places || fail_errno(why, g_get_tmp_dir(), "make a temporary file");
}

void audit_free(audit *unwanted) {
    surfaces_free(unwanted->surfaces);
    g_array_unref(unwanted->routes);
    for (fault kind = 0; kind < FAULT_COUNT; kind++) g_array_unref(unwanted->worst[kind]);
    if (unwanted->trail) fclose(unwanted->trail);
    if (unwanted->places) fclose(unwanted->places);
}

void audit_begin_route(audit *to, const char *path) {
    audited_route added = {.path = path};
    g_array_append_val(to->routes, added);
    to->covered = (coverage){0};
}

static audited_route *last_route(const audit *of) {
    return &g_array_index(of->routes, audited_route, of->routes->len - 1);
}

static bool is_worse(const fault_place *a, const fault_place *b) {
    return FAULT_KINDS[a->kind].is_sudden ? a->metres > b->metres : a->frames > b->frames;
}

// Equals stay in the order of the routes.
static void close_place(audit *to, fault_place *place) {
    if (place->frames == 0) return;
    to->place_counts[place->kind]++;
    if (to->places) fwrite(place, sizeof *place, 1, to->places);
    GArray *worst = to->worst[place->kind];
    guint rank = worst->len;
    while (rank > 0 && is_worse(place, &g_array_index(worst, fault_place, rank - 1))) rank--;
    g_array_insert_vals(worst, rank, place, 1);
    if (worst->len > to->rules.worst) g_array_set_size(worst, worst->len - 1);
    place->frames = 0;
}

static void close_places(audit *to) {
    for (fault kind = 0; kind < FAULT_COUNT; kind++) close_place(to, &to->growing[kind]);
}

static void note(audit *to, fault kind, fault_place here, double metres) {
    to->total.faults[kind]++;
    last_route(to)->tally.faults[kind]++;
    here.kind = kind;
    here.metres = metres;
    fault_place *last = &to->growing[kind];
    if (here.t - last->end > PLACE_GAP && to->t != last->end) close_place(to, last);
    if (last->frames == 0) {
        *last = here;
        return;
    }
    here.start = last->start;
    here.frames = ++last->frames;
    last->end = here.t;
    if (FAULT_KINDS[kind].is_sudden ? metres > last->metres : metres < last->metres) *last = here;
}

static void extend_trail(audit *to, trail_point point) {
    if (!point.starts_line && dvec3_distance(to->trail_end, point.pivot) < TRAIL_STEP) return;
    fwrite(&point, sizeof point, 1, to->trail);
    to->trail_end = point.pivot;
}

// An eye that lies in a surface is on neither side, so the steps onto it and off it both count.
static bool tunnels(const audit *so_far, dg_dvec3 eye, const aperture_cut *cut) {
    // The aperture goes with the eye, so one that is open at either end lets it through.
    const aperture_cut *either = cut->within ? cut : &so_far->cut;
    return surfaces_cross_uncuttable(so_far->surfaces, so_far->eye, eye, either) ||
           surfaces_cross_uncuttable(so_far->surfaces, eye, so_far->eye, either);
}

static void note_cutaway(audit *to, const dg_cutaway_receipt *receipt, fault_place here) {
    if (receipt->rung == DG_RUNG_NONE) return;
    to->kind_count = FAULT_COUNT;
    if (receipt->first_failure == DG_CONSTRAINT_MISSING_DATA) note(to, FAULT_NO_DATA, here, 0);
    if (receipt->hurried) note(to, FAULT_HURRIED, here, 0);
    if (receipt->rung >= DG_RUNG_COMPRESS) note(to, FAULT_FORCED, here, 0);
}

void audit_add_frame(audit *to, const route_row *row, const pose_row *pose, const dg_sample *sample,
                     const dg_rig_def *rig) {
    aperture_cut cut = sample ? aperture_cut_of(to->within, sample) : (aperture_cut){0};
    const audit_rules *rules = &to->rules;
    fault_place here = {.route = to->routes->len - 1,
                        .frames = 1,
                        .start = row->t,
                        .end = row->t,
                        .frame = last_route(to)->tally.frames++,
                        .t = row->t,
                        .player = row->position,
                        .eye = pose->eye};
    to->total.frames++;
    dg_dvec3 pivot = dvec3_add(row->position, (dg_dvec3){0, rules->pivot_height, 0});
    double distance = dvec3_distance(pose->eye, pivot), step = fabs(distance - to->distance);
    double moved = dvec3_distance(pose->eye, to->eye);
    bool arrives = here.frame == 0 || row->cut, continues = !arrives && !pose->cut;
    if (arrives) close_places(to);

    if (pose_clips(to->surfaces, pose, rules->aspect, &cut)) note(to, FAULT_CLIP, here, 0);
    if (continues && tunnels(to, pose->eye, &cut)) note(to, FAULT_TUNNEL, here, moved);
    covered_frame covered = {row, pose, rig, &cut, rules->aspect, rules->pivot_height};
    broken_promises broken = judge_promises(to->surfaces, &covered);
    bool watches = rig_watches_player(rig);
    bool travels_with_player = watches || rig->recipe == DG_RECIPE_FIRST_PERSON ||
                               (rig->recipe == DG_RECIPE_STRATEGY && !row->pointer.stays);
    if (travels_with_player && !arrives && step > fmax(rules->pop_speed * row->dt, LEAST_POP))
        note(to, FAULT_POP, here, step);
    if (broken.hidden) note(to, FAULT_HIDDEN, here, 0);
    if (broken.offscreen) note(to, FAULT_LOST, here, 0);
    if (watches && distance < rules->cramped_distance) note(to, FAULT_CRAMPED, here, distance);
    if (pose->cut && !arrives) note(to, FAULT_CUT, here, moved);
    if (pose->failed) note(to, FAULT_FAILED, here, 0);
    if (sample && !pose->failed) note_cutaway(to, &sample->cutaway.receipt, here);

    coverage_add(&to->covered, to->surfaces, &covered);
    if (to->trail) extend_trail(to, (trail_point){pivot, arrives});
    to->t = row->t;
    to->eye = pose->eye;
    to->distance = distance;
    to->cut = cut;
}

bool audit_end_route(audit *to, double scale, failure *why) {
    close_places(to);
    last_route(to)->gap = coverage_judge(&to->covered, to->surfaces, scale);
    return !to->trail || (is_written(to->trail) && is_written(to->places)) ||
           fail_errno(why, g_get_tmp_dir(), "write a temporary file");
}

const fault_place *audit_worst(const audit *done, fault kind, size_t rank) {
    const GArray *worst = done->worst[kind];
    return rank < worst->len ? &g_array_index(worst, fault_place, rank) : NULL;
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
    for (size_t i = 0; i < done->routes->len; i++)
        if (g_array_index(done->routes, audited_route, i).gap.cause) return false;
    return true;
}

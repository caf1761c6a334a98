// Presets as they come, through seeded rough scenes of their own genre, judged from outside.
#include "support/playground.h"
#include "support/random.h"

enum { SEEDS = 8, FRAMES = 1200, MOST_SUBJECTS = 4 };

typedef struct match {
    playground *p;
    rng r;
    double phase, size;
    dg_target cast[MOST_SUBJECTS];
    dg_strategy map;
    dg_vec2 pan;
    dg_flight flight;
    dg_viewer viewer;
    /// The points that the preset promises to show.
    vec3 subjects[MOST_SUBJECTS];
    uint32_t subject_count;
} match;

static void add_ground(match *m) { add_box(m->p, xyz(-3000, -9, -3000), xyz(3000, 0, 3000)); }

static void add_column(match *m, vec3 foot, double half_width, double height) {
    add_box(m->p, vec3_sub(foot, xyz(half_width, 0, half_width)),
            vec3_add(foot, xyz(half_width, height, half_width)));
}

static void promise(match *m, uint32_t count, double height) {
    m->p->frame.target_count = m->subject_count = count;
    for (uint32_t i = 0; i < count; i++) {
        m->cast[i].id = i;
        m->subjects[i] =
            vec3_along(m->cast[i].position, VEC3_UP, m->cast[i].is_centered ? 0 : height);
    }
}

// A winding street between houses and posts.

static vec3 street_at(const match *m, double along) {
    return xyz(m->size * sin(along / (4 * m->size) + m->phase), 0, -along);
}

static void line_street(match *m, double length, double widest) {
    add_ground(m);
    for (int i = 0; i < 120; i++) {
        double half = i % 2 ? 0.1 : random_between(&m->r, 0.5, widest);
        vec3 foot = street_at(m, random_between(&m->r, 0, length));
        foot.x += (i / 2 % 2 ? 1 : -1) * (1.3 * half + random_between(&m->r, 1.2, 3));
        add_column(m, foot, half, random_between(&m->r, 1, 7));
    }
}

static void build_town(match *m) {
    m->size = 2;
    line_street(m, 100, 2);
}

static void walk(match *m, double t) {
    m->cast[0].position = street_at(m, 5 * t);
    m->p->aim.yaw = 1.2 * sin(0.8 * t + m->phase);
    m->p->aim.pitch = -0.25 + 0.2 * sin(1.1 * t);
    promise(m, 1, m->p->rig.follow.pivot_height);
}

// A view with no subject must show what is a hand's breadth ahead of where its eye belongs.
static void promise_ahead(match *m, vec3 eye, vec3 forward) {
    m->subjects[0] = vec3_along(eye, forward, 0.2);
    m->subject_count = 1;
}

static void look_about(match *m, double t) {
    walk(m, t);
    promise_ahead(m, m->subjects[0], direction_of(m->p->aim.yaw, m->p->aim.pitch));
}

static void soar(match *m, double t) {
    if (t == 0) {
        m->flight = dg_flight_from_settings(&m->p->rig.flight, NULL);
        m->flight.position = m->flight.anchor = vec3_along(street_at(m, 0), VEC3_UP, 2);
        m->p->frame.flight = &m->flight;
    }
    dg_flight_input input = {
        .move.y = 1,
        .stick = {(float)(0.6 * sin(t + m->phase)), (float)(-0.3 * sin(2 * t))},
        .scene = m->p->frame.scene};
    CHECK_OK(dg_flight_apply(&m->flight, &input, TICK));
    dg_quat q = m->flight.rotation;
    promise_ahead(m, m->flight.position, quat_forward((quat){q.x, q.y, q.z, q.w}));
}

// A model from a millimetre to ten kilometres across.
static void inspect(match *m, double t) {
    if (t == 0) {
        m->size = pow(10, random_between(&m->r, -3, 4)) / 2;
        m->viewer = dg_viewer_default(NULL);
        m->p->frame.viewer = &m->viewer;
        CHECK_OK(dg_viewer_fit_sphere(&m->viewer, &VEC3_ZERO, m->size, &m->p->rig.lens,
                                      &m->p->frame.viewport, 0));
    }
    CHECK_OK(dg_viewer_apply(&m->viewer, &(dg_viewer_input){.turn = {0.5f, (float)(0.5 * sin(t))}},
                             TICK));
    m->subject_count = MOST_SUBJECTS;
    for (int i = 0; i < MOST_SUBJECTS; i++)
        m->subjects[i] = vec3_scale(direction_of(2 * i, i - 1.5), m->size);
}

// Three rooms in a row, of different heights.
static void build_rooms(match *m) {
    m->p->rig.region.rooms.count = 3;
    for (int i = 0; i < 3; i++)
        m->p->rig.region.rooms.rects[i] = (dg_rect){{40 * i - 60, -random_between(&m->r, 8, 20)},
                                                    {40 * i - 20, random_between(&m->r, 8, 20)}};
}

static void run_and_jump(match *m, double t) {
    double x = 55 * sin(0.2 * t + m->phase), rise = fmax(5 * sin(2.5 * t), 0);
    bool is_side_on = m->p->rig.planar.pitch == 0;
    m->cast[0].position = is_side_on ? xyz(x, rise, 0) : xyz(x, 0, rise);
    m->cast[0].airborne = is_side_on && rise > 0;
    promise(m, 1, 1);
}

static void build_road(match *m) {
    m->size = 12;
    line_street(m, 600, 3);
}

// At 30 m/s, with a somersault and then a spin.
static void drive(match *m, double t) {
    dg_target *car = &m->cast[0];
    double flip = dg_clamp((t - 5) / 1.5, 0, 1), spin = dg_clamp((t - 11) / 2, 0, 1);
    vec3 ahead = vec3_sub(street_at(m, 30 * t + 0.1), street_at(m, 30 * t));
    car->position = vec3_along(street_at(m, 30 * t), VEC3_UP, 14 * flip * (1 - flip));
    car->rotation = quat_narrow(
        dg_quat_yaw_pitch(atan2(-ahead.x, -ahead.z) + 2 * DG_TAU * spin, -DG_TAU * flip));
    car->airborne = flip > 0 && flip < 1;
    promise(m, 1, 1);
}

static void fly(match *m, double t) {
    dg_target *craft = &m->cast[0];
    craft->position = xyz(0, 200 + 50 * sin(t + m->phase), -700 * t);
    craft->rotation = quat_narrow(dg_quat_yaw_pitch_roll(0, cos(t + m->phase) / 14, t));
    craft->is_centered = true;
    promise(m, 1, 0);
}

// A yard, 24 m across, with walls of some height.

static void build_yard(match *m) {
    double height = random_between(&m->r, 1.5, 6);
    m->size = random_between(&m->r, 0.5, 4);
    add_ground(m);
    for (int side = -1; side <= 1; side += 2) {
        add_box(m->p, xyz(-13, 0, 12.5 * side - 0.5), xyz(13, height, 12.5 * side + 0.5));
        add_box(m->p, xyz(12.5 * side - 0.5, 0, -13), xyz(12.5 * side + 0.5, height, 13));
    }
}

static vec3 roam(const match *m, double t, double k) {
    return xyz(11.2 * sin(0.23 * t + k * m->phase + k), 0,
               11.2 * sin((0.3 + 0.03 * k) * t + m->phase + 0.4 * k));
}

static void brawl(match *m, double t) {
    for (int i = 0; i < MOST_SUBJECTS; i++) m->cast[i].position = roam(m, t, i);
    promise(m, MOST_SUBJECTS, 1);
}

// The enemy circles the player, and leaps.
static void duel(match *m, double t) {
    if (t == 0)
        CHECK_OK(dg_director_set_base(director_of(m->p), &(dg_request){.roles.look_at = 1}));
    vec3 player = m->cast[0].position = roam(m, t, 0);
    double room = 11.5 - m->size;
    vec3 enemy = vec3_along(vec3_scale(player, 0.3), direction_of(0.5 * t + m->phase, 0), 5);
    m->cast[1] =
        (dg_target){.position = {dg_clamp(enemy.x, -room, room), m->size + 3 * pow(sin(0.7 * t), 8),
                                 dg_clamp(enemy.z, -room, room)},
                    .is_centered = true,
                    .radius = (float)m->size};
    promise(m, 2, 1.5);
}

// Two actors, from a child to an ogre, who stroll and shift as they talk. The seed picks the shot.
static void converse(match *m, double t) {
    if (t == 0) {
        m->p->rig.dialogue.shot = (dg_dialogue_shot)random_below(&m->r, 4);
        CHECK_OK(dg_director_set_base(director_of(m->p), &(dg_request){.roles.look_at = 1}));
        for (int i = 0; i < 2; i++) m->cast[i].height = (float)random_between(&m->r, 1, 3);
    }

    m->cast[0].position = vec3_scale(roam(m, t / 5, 1), 0.8);
    m->cast[1].position =
        vec3_along(m->cast[0].position, direction_of(m->phase + 0.2 * sin(t), 0), 2);
    promise(m, 2, 0);
    for (int i = 0; i < 2; i++) m->subjects[i].y = 0.92 * m->cast[i].height;
    if (m->p->rig.dialogue.shot == DG_DIALOGUE_CLOSE_UP) m->subjects[0] = m->subjects[1];
}

// Plateaus, towers and bridges.
static void build_map(match *m) {
    add_ground(m);
    for (int i = 0; i < 90; i++) {
        vec3 foot = vec3_across(random_in_cube(&m->r, 160), VEC3_UP);
        double height = random_between(&m->r, 5, 30);
        if (i % 3 == 0) add_column(m, foot, random_between(&m->r, 10, 30), height * 0.7);
        if (i % 3 == 1) add_column(m, foot, random_between(&m->r, 1, 3), height * 1.5);
        if (i % 3 == 2)
            add_box(m->p, vec3_add(foot, xyz(-25, height, -2)),
                    vec3_add(foot, xyz(25, height + 1, 2)));
    }
    m->map = dg_strategy_from_settings(&m->p->rig.strategy, NULL);
    m->p->frame.strategy = &m->map;
    m->p->frame.target_count = 0;
}

static void command(match *m, double t) {
    if (lround(t / TICK) % 90 == 0)
        m->pan = (dg_vec2){(float)random_below(&m->r, 3) - 1, (float)random_below(&m->r, 3) - 1};
    dg_strategy_input input = {.pan = m->pan,
                               .turn = t > 15 ? 0.4f : 0,
                               .zoom = (float)(0.05 * sin(0.6 * t + m->phase)),
                               .scene = m->p->frame.scene};
    CHECK_OK(dg_strategy_apply(&m->map, &input, TICK));
    m->subjects[0] = vec3_along(m->map.view.focus, VEC3_UP, 1);
    m->subject_count = 1;
}

static const struct genre {
    dg_preset preset;
    void (*build)(match *m);
    void (*act)(match *m, double t);
    /// The most speed of the eye against its first subject, in m/s, and of the view, in degrees a
    /// second; and the percentages of frames with a subject off screen, and behind a wall.
    double speed, turn, offscreen, hidden;
} GENRES[] = {
    {DG_PRESET_THIRD_PERSON, build_town, walk, 30, 60, 0, 0},
    {DG_PRESET_SHOULDER, build_town, walk, 30, 60, 0, 0},
    {DG_PRESET_MMO, build_town, walk, 30, 60, 0, 0},
    {DG_PRESET_FOLLOW, build_town, walk, 30, 120, 0, 0},
    {DG_PRESET_CUTAWAY, build_town, walk, 30, 90, 0, 0},
    {DG_PRESET_FIRST_PERSON, build_town, look_about, 1, 60, 0, 0},
    {DG_PRESET_FLY, build_town, soar, 1, 180, 0, 0},
    {DG_PRESET_FLIGHT, build_town, soar, 1, 180, 0, 0},
    {DG_PRESET_VIEWER, NULL, inspect, HUGE_VAL, 90, 0, 0},
    {DG_PRESET_PLATFORMER, build_rooms, run_and_jump, 90, 0, 0, 0},
    {DG_PRESET_TOP_DOWN, build_rooms, run_and_jump, 140, 0, 0, 0},
    {DG_PRESET_CHASE, build_road, drive, 30, 120, 0, 0},
    {DG_PRESET_AIRCRAFT, add_ground, fly, 60, 120, 0, 0},
    {DG_PRESET_GROUP, build_yard, brawl, 40, 100, 0, 0},
    {DG_PRESET_LOCK_ON, build_yard, duel, 45, 240, 0, 0},
    {DG_PRESET_ADVENTURE, build_town, walk, 30, 150, 0, 0},
    {DG_PRESET_PHOTO, build_town, soar, 1, 180, 0, 0},
    {DG_PRESET_DIALOGUE, build_yard, converse, 5, 60, 0, 0},
    {DG_PRESET_RTS, build_map, command, 65, 150, 0, 25},
};

typedef struct figures {
    double speed, turn, offscreen, hidden;
    uint32_t cuts;
} figures;

static void play_match(const struct genre *genre, uint64_t seed, figures *out) {
    match m = {.p = playground_new(genre->preset), .r = {seed}};
    m.phase = random_between(&m.r, 0, DG_TAU);
    m.p->frame.targets = m.cast;
    // A cutaway melts these walls, which the tests of its pixels judge.
    if (m.p->rig.cutaway.enabled) m.p->solid_layers = m.p->rig.cutaway.protected_mask;
    if (genre->build) genre->build(&m);
    const dg_sample *sample = &m.p->sample;
    for (int i = 0; i < FRAMES; i++) {
        vec3 offset = vec3_sub(sample->position, m.subjects[0]);
        vec3 forward = i ? forward_of(sample) : VEC3_ZERO;
        genre->act(&m, i * TICK);
        play_frame(m.p, TICK);
        bool is_offscreen = false, is_hidden = false;
        for (uint32_t k = 0; k < m.subject_count; k++) {
            is_offscreen |= on_screen(sample, m.subjects[k]).side != DG_SCREEN_INSIDE;
            is_hidden |= !sight_is_clear(m.p, sample->position, m.subjects[k]);
        }
        out->offscreen += is_offscreen * 100.0 / (SEEDS * FRAMES);
        out->hidden += is_hidden * 100.0 / (SEEDS * FRAMES);
        if (i == 0) continue;
        out->speed = fmax(out->speed,
                          vec3_distance(vec3_sub(sample->position, m.subjects[0]), offset) / TICK);
        out->turn = fmax(out->turn, vec3_angle(forward, forward_of(sample)) / DEG / TICK);
    }
    out->cuts += m.p->cuts;
    playground_free(m.p);
}

Test(genres, every_preset_keeps_its_subjects_smoothly_in_view) {
    CHECK(sizeof GENRES / sizeof *GENRES == (size_t)dg_preset_count());
    for (const struct genre *genre = GENRES; genre < GENRES + sizeof GENRES / sizeof *GENRES;
         genre++) {
        figures got = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++) play_match(genre, seed, &got);
        cr_expect(got.cuts == 0 && got.speed <= genre->speed && got.turn <= genre->turn &&
                      got.offscreen <= genre->offscreen && got.hidden <= genre->hidden,
                  "%s: %u cuts, %.0f m/s, %.0f deg/s, %.2f%% off screen, %.2f%% hidden",
                  dg_preset_name(genre->preset), got.cuts, got.speed, got.turn, got.offscreen,
                  got.hidden);
    }
}

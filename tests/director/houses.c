// Blends between shots in seeded houses, while the hero walks from room to room. The playground
// checks that every frame is safe; this counts the ones that are not smooth.
#include "path/shapes.h"
#include "support/random.h"
#include "support/shots.h"

enum { HOUSES = 1000, RIGS = 7, TRAIL_POINTS = 6 };

// Four rooms round the origin, on each of two floors.
static const double ROOM = 7, STOREY = 3.2, WALL = 0.1, DOOR_HEIGHT = 2.2;

// The eye's step in one frame differs from the last by more than this, in metres.
static const double JUMP = 0.75;

typedef struct house {
    playground *p;
    rng random;
    /// The middles of the doors, in order round the house, and where the hero goes.
    vec3 doors[4], trail[TRAIL_POINTS];
    int next_point;
    double speed, turn_rate;
    dg_path *rail;
    /// The hero, and someone who stands still.
    dg_target people[2];
} house;

typedef struct tally {
    int blends, early_cuts, late_cuts, jumps;
} tally;

static const vec3 WINGS[] = {{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}};

static void add_slab(house *h, vec3 from, vec3 to, double bottom, double top) {
    add_box(h->p, vec3_add(vec3_min(from, to), xyz(-WALL, bottom, -WALL)),
            vec3_add(vec3_max(from, to), xyz(WALL, top, WALL)));
}

// Room i lies between wings i and i + 1.
static vec3 place_in_room(house *h, int room, double inset) {
    vec3 place = vec3_scale(WINGS[room % 4], random_between(&h->random, inset, ROOM - inset));
    return vec3_along(place, WINGS[(room + 1) % 4],
                      random_between(&h->random, inset, ROOM - inset));
}

static void build_walls(house *h) {
    for (int floor = 0; floor < 3; floor++)
        add_slab(h, xyz(-ROOM, 0, -ROOM), xyz(ROOM, 0, ROOM), floor * STOREY - 0.2, floor * STOREY);
    for (int i = 0; i < 4; i++) {
        vec3 end = vec3_scale(WINGS[i], ROOM);
        vec3 across = WINGS[(i + 1) % 4];
        add_slab(h, vec3_along(end, across, -ROOM), vec3_along(end, across, ROOM), 0, 2 * STOREY);
        double half_width = random_between(&h->random, 0.6, 1.2);
        h->doors[i] = vec3_scale(WINGS[i], random_between(&h->random, 2, ROOM - 2));
        add_slab(h, VEC3_ZERO, vec3_along(h->doors[i], WINGS[i], -half_width), 0, STOREY);
        add_slab(h, vec3_along(h->doors[i], WINGS[i], half_width), end, 0, STOREY);
        add_slab(h, VEC3_ZERO, end, DOOR_HEIGHT, STOREY);
    }
}

static void lay_trail(house *h) {
    for (size_t room = 0; room < 2; room++) {
        vec3 through = WINGS[room + 2];
        h->trail[3 * room] = place_in_room(h, (int)room, 1);
        h->trail[3 * room + 1] = vec3_along(h->doors[room + 1], through, -0.7);
        h->trail[3 * room + 2] = vec3_along(h->doors[room + 1], through, 0.7);
    }
    h->p->hero.position = h->trail[0];
    h->speed = random_below(&h->random, 4) ? random_between(&h->random, 1, 6) : 0;
    h->turn_rate = random_between(&h->random, -1, 1);
    h->p->aim.yaw = random_between(&h->random, -DG_PI, DG_PI);
    h->p->aim.pitch = random_between(&h->random, -0.4, 0.1);
}

static bool is_near_trail(const house *h, vec3 place) {
    for (int i = 1; i < TRAIL_POINTS; i++) {
        for (int tenth = 0; tenth <= 10; tenth++) {
            if (vec3_distance(place, vec3_lerp(h->trail[i - 1], h->trail[i], tenth / 10.0)) < 1)
                return true;
        }
    }
    return false;
}

static void add_pillars(house *h) {
    for (int room = 0; room < 4; room++) {
        vec3 foot = place_in_room(h, room, 1.5);
        if (!is_near_trail(h, foot))
            add_slab(h, vec3_add(foot, xyz(-0.2, 0, -0.2)), vec3_add(foot, xyz(0.2, 0, 0.2)), 0,
                     STOREY);
    }
}

// Mostly in the two rooms that the hero crosses, with room to slide a metre along x.
static vec3 place_for_camera(house *h) {
    for (;;) {
        uint32_t choice = random_below(&h->random, 8);
        vec3 place = place_in_room(h, (int)(choice < 6 ? choice % 2 : choice), 0.6);
        place.y = random_between(&h->random, 1, 2.6) + (choice == 7 ? STOREY : 0);
        if (clearance(h->p, place) > 0.4 &&
            clearance(h->p, vec3_add(place, xyz(0.5, 0, 0))) > 0.4 &&
            clearance(h->p, vec3_add(place, xyz(1, 0, 0))) > 0.4)
            return place;
    }
}

static void add_shots(house *h) {
    playground *p = h->p;
    add_rig(p, "corner", tracking_rig(place_for_camera(h)));
    dg_rig_def still = fixed_rig(place_for_camera(h));
    still.fixed.yaw = (float)random_between(&h->random, -3, 3);
    add_rig(p, "still", still);

    vec3 start = place_for_camera(h);
    const dg_path_point ends[] = {{.position = start}, {.position = vec3_add(start, xyz(1, 0, 0))}};
    h->rail = make_path((dg_path_def){POINTS(ends)});
    p->frame.paths = (const dg_path *const *)&h->rail;
    p->frame.path_count = 1;
    h->people[1] = (dg_target){.id = 1, .position = place_for_camera(h)};
    h->people[1].position.y = h->people[1].position.y > STOREY ? STOREY : 0;
    p->frame.targets = h->people;
    p->frame.target_count = 2;
    dg_rig_def dolly = p->rig;
    dolly.recipe = DG_RECIPE_RAIL;
    dolly.rail.look = DG_RAIL_LOOK_TARGET;
    add_rig(p, "dolly", dolly);
    add_rig(p, "shoulder", dg_rig_preset(DG_PRESET_SHOULDER, NULL));
    add_rig(p, "mmo", dg_rig_preset(DG_PRESET_MMO, NULL));
    add_rig(p, "eyes", dg_rig_preset(DG_PRESET_FIRST_PERSON, NULL));
}

static void walk(house *h) {
    playground *p = h->p;
    vec3 way = vec3_sub(h->trail[h->next_point], p->hero.position);
    p->hero.position = vec3_add(p->hero.position, vec3_limit(way, h->speed * TICK));
    if (vec3_length(way) <= h->speed * TICK && h->next_point < TRAIL_POINTS - 1) h->next_point++;
    p->aim.yaw += h->turn_rate * TICK;
    h->people[0] = p->hero;
    play_frame(p, TICK);
}

// Plays a blend and the frame after it, or its first `frames`.
static void watch_blend(house *h, dg_request to, int frames, tally *count) {
    playground *p = h->p;
    dg_transition transition = {.duration = random_below(&h->random, 2) ? 0.5f : 1.5f};
    transition.path = (dg_blend_path)random_below(&h->random, DG_BLEND_PATH_COUNT);
    CHECK_OK(dg_director_set_base(p->director, &to));
    CHECK_OK(dg_director_set_next_transition(p->director, &transition));
    bool cuts_late = false, jumps = false, goes_on = true;
    vec3 last_step = VEC3_ZERO;
    for (int frame = 0; frame < frames && goes_on; frame++) {
        goes_on = frame == 0 || p->sample.blend.active;
        vec3 before = p->sample.position;
        walk(h);
        vec3 step = vec3_sub(p->sample.position, before);
        if (frame == 0 && p->sample.cut) {
            count->early_cuts++;
            break;
        }
        cuts_late |= p->sample.cut != DG_CUT_NONE;
        jumps |= frame > 0 && !p->sample.cut && vec3_distance(step, last_step) > JUMP;
        last_step = step;
    }
    count->blends++;
    count->late_cuts += cuts_late;
    count->jumps += jumps;
}

// A third of the shots are of the other person.
static dg_request random_shot(house *h) {
    return (dg_request){.rig = random_below(&h->random, RIGS),
                        .roles.follow = random_below(&h->random, 3) == 0};
}

static void play_house(uint64_t seed, tally *count) {
    house h = {.p = playground_new(DG_PRESET_THIRD_PERSON), .random = {seed}};
    build_walls(&h);
    lay_trail(&h);
    add_pillars(&h);
    add_shots(&h);
    dg_request from = random_shot(&h);
    dg_request to = random_shot(&h);
    while (to.rig == from.rig && to.roles.follow == from.roles.follow) to = random_shot(&h);
    CHECK_OK(dg_director_set_base(h.p->director, &from));
    for (uint32_t frames = 2 + random_below(&h.random, 80); frames > 0; frames--) walk(&h);

    bool interrupts = random_below(&h.random, 3) == 0;
    watch_blend(&h, to, interrupts ? 3 + (int)random_below(&h.random, 24) : 1000, count);
    if (interrupts) watch_blend(&h, from, 1000, count);
    playground_free(h.p);
    dg_path_destroy(h.rail);
}

Test(houses, a_blend_through_rooms_is_whole_or_cuts_at_its_start) {
    tally count = {0};
    for (uint64_t seed = 0; seed < HOUSES; seed++) play_house(seed, &count);
    cr_log_info("%d blends: %d cut at the start, %d cut later, %d jump", count.blends,
                count.early_cuts, count.late_cuts, count.jumps);
    CHECK(count.late_cuts == 0);
    CHECK(count.jumps < count.blends / 100);
    // Some shots are upstairs, or two doors away. Most are not, and cutting to all is no answer.
    CHECK(count.early_cuts < count.blends / 3);
}

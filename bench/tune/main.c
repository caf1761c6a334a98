// Finds the boom's constants. It searches on every second level, and reports on the others too.
// CONTRIBUTING.md says how to run it.
#include "search.h"
#include "trial.h"

#include <dollygrip/fields.h>
#include <math.h>
#include <stdlib.h>

#define DG_TUNED(name, value) double name = value;
#include "collision/tuned.h"

/// A constant, or else a field of every rig.
typedef struct knob {
    const char *name;
    double *constant;
} knob;

static const knob KNOBS[] = {
#undef DG_TUNED
#define DG_TUNED(name, value) {#name, &(name)},
#include "collision/tuned.h"

    {"collision.release_half_life", NULL},
    {"anticipation.time", NULL},
    {"anticipation.turn_gain", NULL},
    {"anticipation.half_life", NULL},
    {"anticipation.retract_time", NULL},

    {"bend.half_life", NULL},
    {"bend.lead", NULL},
    {"bend.cushion", NULL},
    {"steering.angle", NULL},
    {"steering.lead", NULL},
    {"steering.clearance", NULL},
};
enum { KNOB_COUNT = G_N_ELEMENTS(KNOBS) };

typedef struct trial {
    const char *name;
    bool is_recorded, is_wide;
    dg_preset preset;
    variation variations[5];
    /// Goals, as shares of the spring arm's figures. One that is 0 is not held to.
    double pops, lunges, distance, reversals, rush, close_frames;
    /// Degrees a second squared.
    double wobble;
} trial;

static const trial TRIALS[] = {
    {"calm",
     .variations = {{.haste = 1},
                    {.haste = 1.1, .is_reversed = true},
                    {.haste = 1.15, .yaw_offset = 30}},
     .pops = 0, .lunges = 0.04, .distance = 1.01, .reversals = 0.95, .rush = 0.07,
     .close_frames = 0.82, .wobble = 570},
    {"uneven", .variations = {{.haste = 1, .is_uneven = true}}, .pops = 0.02, .distance = 0.99,
     .reversals = 0.95},
    {"flicks",
     .variations = {{.haste = 1, .flicks = true},
                    {.haste = 1, .is_reversed = true, .flicks = true},
                    {.haste = 1.05, .flicks = true}},
     .pops = 0.003, .distance = 0.953, .reversals = 0.92},
    {"wide", .is_wide = true, .variations = {{.haste = 1}}, .pops = 0.012},
    {"mmo", .preset = DG_PRESET_MMO, .variations = {{.haste = 1}}, .pops = 0.08, .distance = 1.43},
    {"people", .is_recorded = true,
     .variations = {{.haste = 1},
                    {.haste = 1.25},
                    {.haste = 1, .is_reversed = true},
                    {.haste = 1.1, .yaw_offset = -25}},
     .pops = 0.002, .lunges = 0.1, .distance = 0.97, .wobble = 4000},
};
enum { TRIAL_COUNT = G_N_ELEMENTS(TRIALS) };

/// For each half of the levels.
static struct {
    GArray *laps;
    marks spring_arm;
} courses[2][TRIAL_COUNT];

static marks play_trial(size_t index, int half, const double *values, FILE *log) {
    dg_rig_def rig = dg_rig_preset(TRIALS[index].preset, NULL);
    if (TRIALS[index].is_wide) {
        rig.lens.fov_y = (float)(80 * DG_PI / 180);
        rig.lens.near_clip = 0.18f;
    }
    for (size_t k = 0; values && k < KNOB_COUNT; k++) {
        if (KNOBS[k].constant)
            *KNOBS[k].constant = values[k];
        else
            dg_rig_set(&rig, KNOBS[k].name, values[k], NULL);
    }
    marks sum = {0};
    GArray *laps = courses[half][index].laps;
    for (size_t i = 0; i < laps->len; i++)
        lap_play(&g_array_index(laps, lap, i), values ? &rig : NULL, &sum, log);
    return sum;
}

// Rises gently up to a goal, and steeply beyond it.
static double miss(double value, double goal) {
    return goal > 0 ? 0.2 * value / goal + 8 * fmax(value / goal - 1, 0) : 0;
}

static double cost_of_trial(const trial *goals, const marks *ours, const marks *arm) {
    double cost = 2 * ours->cuts + ours->near_pops / (goals->pops * arm->pops + 0.7);
    if (goals->lunges > 0) cost += ours->near_lunges / (goals->lunges * arm->lunges + 3);
    if (goals->distance > 0)
        cost += 100 * fmax(goals->distance - ours->distance / arm->distance, 0);
    cost += 4 * miss(ours->reversals, goals->reversals * arm->reversals) +
            miss(ours->rush, goals->rush * arm->rush) +
            miss(ours->close_frames, goals->close_frames * arm->close_frames) +
            2 * miss(sqrt(ours->wobble / ours->frames), goals->wobble);
    cost += ours->lost_frames * (goals->reversals > 0 ? 0.5 : 500 / ours->frames);
    cost += goals->reversals > 0 ? fmax(ours->most_queries - 16, 0) : 0;
    cost += 4 * miss(sqrt(ours->jolt / arm->jolt), goals->rush > 0 ? 1.66 : 0);
    // A dive is needless, and the subject should slide little.
    cost += (100 * ours->dives + 0.1 * ours->slide) / ours->frames;
    return cost + (goals->rush > 0 ? 3 * miss(ours->queries / ours->frames, 7.75) : 0);
}

static double cost(const double *values) {
    double sum = 0;
    for (size_t i = 0; i < TRIAL_COUNT; i++) {
        marks ours = play_trial(i, 0, values, NULL);
        sum += cost_of_trial(&TRIALS[i], &ours, &courses[0][i].spring_arm);
    }
    return sum;
}

static void print_values(const double *values, double median_cost) {
    printf("%.2f:", median_cost);
    for (size_t k = 0; k < KNOB_COUNT; k++) printf(" %s=%.3g", KNOBS[k].name, values[k]);
    puts("");
    (void)fflush(stdout);
}

static void print_half(int half, const double *values, FILE *log) {
    printf("%-7s     pops  step   lunges cuts lost dives distance close turns  rush slide wobble  "
           "jolt queries  cost\n",
           half ? "fresh" : "tuned");
    for (size_t i = 0; i < TRIAL_COUNT; i++) {
        marks m = play_trial(i, half, values, log);
        const marks *arm = &courses[half][i].spring_arm;
        printf("%-7s %3.0f/%4.0f %5.2f %3.0f/%4.0f %4.0f %4.0f %5.0f %8.3f %5.2f %5.2f %5.3f %5.1f "
               "%6.0f %5.2f %4.1f/%2.0f %5.1f\n",
               TRIALS[i].name, m.pops, arm->pops, m.largest_step, m.lunges, arm->lunges, m.cuts,
               m.lost_frames, m.dives, m.distance / arm->distance,
               m.close_frames / arm->close_frames, m.reversals / arm->reversals, m.rush / arm->rush,
               m.slide / m.frames, sqrt(m.wobble / m.frames), sqrt(m.jolt / arm->jolt),
               m.queries / m.frames, m.most_queries, cost_of_trial(&TRIALS[i], &m, arm));
    }
}

static bool load_courses(const char *generated, const char *recorded, failure *why) {
    for (int half = 0; half < 2; half++) {
        for (size_t i = 0; i < TRIAL_COUNT; i++) {
            GArray *laps = courses[half][i].laps = g_array_new(false, false, sizeof(lap));
            const char *folder = TRIALS[i].is_recorded ? recorded : generated;
            int first = TRIALS[i].is_recorded ? half : 1 - half;
            if (!laps_load(laps, folder, first, TRIALS[i].variations, why)) return false;
            courses[half][i].spring_arm = play_trial(i, half, NULL, NULL);
        }
    }
    return true;
}

static bool read_start(char **settings, double *values, failure *why) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    for (size_t k = 0; k < KNOB_COUNT; k++) {
        if (KNOBS[k].constant)
            values[k] = *KNOBS[k].constant;
        else
            dg_rig_get(&rig, KNOBS[k].name, &values[k], NULL);
    }
    for (; *settings; settings++) {
        g_auto(GStrv) parts = g_strsplit(*settings, "=", 2);
        size_t k = 0;
        while (k < KNOB_COUNT && g_strcmp0(KNOBS[k].name, parts[0]) != 0) k++;
        if (k == KNOB_COUNT || !parts[1]) return fail(why, "%s sets no constant", *settings);
        values[k] = g_ascii_strtod(parts[1], NULL);
    }
    return true;
}

int main(int argc, char **argv) {
    int generations = 0;
    double spread = 0.2, values[KNOB_COUNT];
    gboolean lists_faults = false;
    const GOptionEntry options[] = {
        {"generations", 0, 0, G_OPTION_ARG_INT, &generations, "How long to search", "N"},
        {"spread", 0, 0, G_OPTION_ARG_DOUBLE, &spread, "The first steps, as a share", "SHARE"},
        {"faults", 0, 0, G_OPTION_ARG_NONE, &lists_faults, "Lists each pop, lunge and cut", NULL},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("GENERATED RECORDED [NAME=START]...");
    g_option_context_add_main_entries(context, options, NULL);
    failure why;
    bool ok = (g_option_context_parse(context, &argc, &argv, NULL) && argc >= 3) ||
              fail(&why, "give two folders of levels and routes; see --help");
    if (!ok || !read_start(argv + 3, values, &why) || !load_courses(argv[1], argv[2], &why)) {
        fprintf(stderr, "%s\n", why.message);
        return 2;
    }
    search(values, KNOB_COUNT, spread, generations, cost, print_values);
    for (int half = 0; half < 2; half++) print_half(half, values, lists_faults ? stdout : NULL);
    return 0;
}

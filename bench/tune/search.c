#include "search.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHILDREN = 20, PARENTS = 7 };

// How much of the parents' spread replaces the old one in a generation.
static const double ADAPTATION = 0.12;

typedef struct child {
    /// Logarithms of factors on the values, in units of each one's spread.
    double steps[MOST_KNOBS];
    double values[MOST_KNOBS], cost;
} child;

static double normal(GRand *random) {
    return sqrt(-2 * log(1 - g_rand_double(random))) * cos(2 * G_PI * g_rand_double(random));
}

static int by_cost(const void *a, const void *b) {
    double difference = ((const child *)a)->cost - ((const child *)b)->cost;
    return (difference > 0) - (difference < 0);
}

static void judge_children(child *children, double (*cost)(const double *values)) {
    unsigned workers = MIN(g_get_num_processors(), CHILDREN);
    for (unsigned worker = 0; worker < workers; worker++) {
        if (fork() != 0) continue;
        for (unsigned i = worker; i < CHILDREN; i += workers)
            children[i].cost = cost(children[i].values);
        _exit(0);
    }
    while (wait(NULL) > 0) continue;
    qsort(children, CHILDREN, sizeof *children, by_cost);
}

void search(double *values, size_t count, double spread, int generations,
            double (*cost)(const double *values),
            void (*report)(const double *values, double cost)) {
    child *children = mmap(NULL, CHILDREN * sizeof *children, PROT_READ | PROT_WRITE,
                           MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double spreads[MOST_KNOBS], weights[PARENTS], total = 0;
    for (size_t k = 0; k < count; k++) spreads[k] = spread;
    for (int i = 0; i < PARENTS; i++) total += weights[i] = log((PARENTS + 0.5) / (i + 1));
    while (generations-- > 0) {
        for (int i = 0; i < CHILDREN; i++) {
            children[i].cost = HUGE_VAL;
            for (size_t k = 0; k < count; k++) {
                // Mirrored pairs cancel much of the noise.
                children[i].steps[k] = i % 2 ? -children[i - 1].steps[k] : normal(random);
                children[i].values[k] = values[k] * exp(spreads[k] * children[i].steps[k]);
            }
        }
        judge_children(children, cost);
        for (size_t k = 0; k < count; k++) {
            double mean = 0, variance = 0;
            for (int i = 0; i < PARENTS; i++) {
                mean += weights[i] / total * children[i].steps[k];
                variance += weights[i] / total * children[i].steps[k] * children[i].steps[k];
            }
            values[k] *= exp(spreads[k] * mean);
            spreads[k] *= sqrt(1 + ADAPTATION * (0.85 * variance - 1));
        }
        report(values, children[CHILDREN / 2].cost);
    }
    munmap(children, CHILDREN * sizeof *children);
}

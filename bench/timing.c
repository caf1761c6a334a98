// Clocks, percentiles, and reporting figures.
#include "bench.h"

#include <stdlib.h>
#include <time.h>

void give_up(const failure *why) {
    (void)fprintf(stderr, "%s\n", why->message);
    exit(2);
}

void *require_memory(size_t count, size_t size) {
    void *memory = calloc(count, size);
    require(memory != NULL, &(failure){"there is not enough memory for the benchmark"});
    return memory;
}

double clock_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

void keep_best(double *best, double start, size_t count) {
    double each = (clock_ns() - start) / (double)count;
    if (*best == 0 || each < *best) *best = each;
}

void report(FILE *json, figure measured) {
    static const char *const words[] = {
        [AT_MOST] = "at most", [AT_LEAST] = "at least", [UNDER] = "under"};
    if (measured.key) (void)fprintf(json, ",\n  \"%s\": %.6g", measured.key, measured.value);
    printf("  %-38s %9.2f %s", measured.label, measured.value, measured.unit);
    if (measured.bound != NO_TARGET) {
        bool met = measured.value == measured.target
                       ? measured.bound != UNDER
                       : (measured.value > measured.target) == (measured.bound == AT_LEAST);
        printf("  (target: %s %g, %s)", words[measured.bound], measured.target,
               met ? "met" : "MISSED");
    }
    putchar('\n');
}

enum { EMPTY_TIMINGS = 10000 };

double stopwatch_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

void timings_add(timings *self, double start) {
    double elapsed = stopwatch_ns() - start;
    if (self->next == self->capacity) {
        self->capacity = 2 * self->capacity + 1024;
        self->best_ns = realloc(self->best_ns, self->capacity * sizeof *self->best_ns);
        require(self->best_ns != NULL, &(failure){"there is not enough memory for the times"});
    }
    if (self->next == self->count) self->best_ns[self->count++] = elapsed;
    double *best = &self->best_ns[self->next++];
    if (elapsed < *best) *best = elapsed;
}

static int by_time(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

// The least time that this many in a hundred do not exceed.
static double percentile(timings *self, size_t percent) {
    require(self->count > 0, &(failure){"there were no updates to time"});
    qsort(self->best_ns, self->count, sizeof *self->best_ns, by_time);
    return self->best_ns[(self->count * percent + 99) / 100 - 1];
}

double stopwatch_cost_ns(void) {
    timings nothing = {0};
    for (int i = 0; i < EMPTY_TIMINGS; i++) timings_add(&nothing, stopwatch_ns());
    double median = percentile(&nothing, 50);
    free(nothing.best_ns);
    return median;
}

static void report_percentile(FILE *json, const char *key, const char *name, double ns,
                              baseline scale) {
    ns -= scale.stopwatch_ns;
    printf(" %9.0f %7.1f", ns, ns / scale.ray_ns);
    (void)fprintf(json, ",\n  \"single_%s_%s_ns\": %.6g,\n  \"single_%s_%s_rays\": %.6g", key, name,
                  ns, key, name, ns / scale.ray_ns);
}

void timings_report(FILE *json, timings *self, const char *key, const char *label, baseline scale) {
    printf("  %-38s", label);
    report_percentile(json, key, "median", percentile(self, 50), scale);
    report_percentile(json, key, "p99", percentile(self, 99), scale);
    putchar('\n');
    free(self->best_ns);
    *self = (timings){0};
}

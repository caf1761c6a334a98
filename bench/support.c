#include "support.h"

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

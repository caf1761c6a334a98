// An evolution strategy, which needs no gradient and is not misled by a rough cost.
#ifndef BENCH_TUNE_SEARCH_H
#define BENCH_TUNE_SEARCH_H

#include <stddef.h>

enum { MOST_KNOBS = 64 };

/// Improves positive `values`, in steps that start at a share `spread` of each. The cost is asked
/// for in forked processes. `report` gets the values after each generation.
void search(double *values, size_t count, double spread, int generations,
            double (*cost)(const double *values),
            void (*report)(const double *values, double cost));

#endif

// Frozen: see README.md.
#ifndef COMPAT_EXPECT_H
#define COMPAT_EXPECT_H

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static inline void expect_true(bool holds, const char *claim, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: expected %s\n", line, claim);
    exit(1);
}

static inline void expect_near(double found, double wanted, double tolerance, int line) {
    if (fabs(found - wanted) <= tolerance) return;
    fprintf(stderr, "line %d: %g is not within %g of %g\n", line, found, tolerance, wanted);
    exit(1);
}

#define EXPECT(claim) expect_true(claim, #claim, __LINE__)
#define EXPECT_OK(call) expect_true((call) == DG_OK, #call " to succeed", __LINE__)
#define EXPECT_NEAR(found, wanted, tolerance) expect_near(found, wanted, tolerance, __LINE__)

#endif

// Stands in for Criterion, so that a fuzzer can use tests/support. A failed check aborts.
#ifndef TESTS_FUZZ_LIBFUZZER_CRITERION_H
#define TESTS_FUZZ_LIBFUZZER_CRITERION_H

#include <stdio.h>
#include <stdlib.h>

#define cr_assert_fail(...) (fprintf(stderr, "CHECK: " __VA_ARGS__), fputc('\n', stderr), abort())

#endif

// The few of Criterion's macros that the core's tests use, over runner.c. Any failure ends its
// test.
#ifndef TESTS_CROSS_CRITERION_H
#define TESTS_CROSS_CRITERION_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// A suite has no `name` and no `run`.
typedef struct test_case {
    const char *suite, *name;
    void (*run)(void), (*init)(void), (*fini)(void);
    struct test_case *next;
} test_case;

void runner_add(test_case *added);

#define RUNNER_ADD(id, ...)                                                                        \
    __attribute__((constructor)) static void add_##id(void) {                                      \
        static test_case added = {__VA_ARGS__};                                                    \
        runner_add(&added);                                                                        \
    }
#define TestSuite(group, ...)                                                                      \
    RUNNER_ADD(suite_##group, .suite = #group, __VA_ARGS__)                                        \
    typedef int suite_##group
#define Test(group, test, ...)                                                                     \
    static void run_##group##_##test(void);                                                        \
    RUNNER_ADD(group##_##test, .suite = #group, .name = #test, .run = run_##group##_##test,        \
               __VA_ARGS__)                                                                        \
    static void run_##group##_##test(void)

#define cr_log_info(...) ((void)printf(" " __VA_ARGS__), (void)puts(""))
#define cr_log_error cr_log_info
#define cr_assert_fail(...)                                                                        \
    (printf("%s:%d:", __FILE__, __LINE__), cr_log_info(__VA_ARGS__), exit(1))
#define cr_assert(holds, ...) ((holds) ? (void)0 : cr_assert_fail(__VA_ARGS__))
#define cr_assert_eq(a, b, ...) cr_assert((a) == (b), __VA_ARGS__)
#define cr_assert_null(a, ...) cr_assert((a) == NULL, __VA_ARGS__)
#define cr_assert_not_null(a, ...) cr_assert((a) != NULL, __VA_ARGS__)
#define cr_assert_str_eq(a, b, ...) cr_assert(strcmp(a, b) == 0, __VA_ARGS__)
#define cr_assert_str_empty(a, ...) cr_assert_str_eq(a, "", __VA_ARGS__)
#define cr_expect cr_assert
#define cr_expect_eq cr_assert_eq
#define cr_expect_str_eq cr_assert_str_eq

#endif

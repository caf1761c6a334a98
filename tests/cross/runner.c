// Runs each test in a process of its own, as Criterion does, since tests rely on fresh globals.
// Usage: PROGRAM [TEST_NUMBER]
#define _XOPEN_SOURCE 700
#include "criterion/criterion.h"

#ifdef _WIN32
#include <process.h>
#else
#include <sys/wait.h>
#include <unistd.h>
#endif

static test_case *cases;

void runner_add(test_case *added) {
    added->next = cases;
    cases = added;
}

static int run_here(const test_case *test) {
    test_case suite = {0};
    for (const test_case *each = cases; each; each = each->next)
        if (!each->run && strcmp(each->suite, test->suite) == 0) suite = *each;
    void (*const steps[])(void) = {suite.init, test->init, test->run, test->fini, suite.fini};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        if (steps[i]) steps[i]();
    return 0;
}

static bool passes_apart(const char *program, const test_case *test, int number) {
    (void)fflush(stdout);
#ifdef _WIN32
    (void)test;
    char argument[16];
    snprintf(argument, sizeof argument, "%d", number);
    return _spawnl(_P_WAIT, program, "test", argument, NULL) == 0;
#else
    (void)program, (void)number;
    pid_t child = fork();
    if (child == 0) exit(run_here(test));
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
#endif
}

int main(int argc, char **argv) {
    int count = 0, failures = 0;
    for (const test_case *test = cases; test; test = test->next) {
        if (!test->run) continue;
        count++;
        if (argc > 1 && strtol(argv[1], NULL, 10) == count) return run_here(test);
        if (argc > 1 || passes_apart(argv[0], test, count)) continue;
        printf("FAILED %d: %s/%s\n", count, test->suite, test->name);
        failures++;
    }
    printf("%d tests, %d failed\n", count, failures);
    return failures > 0 || count == 0 || argc > 1;
}

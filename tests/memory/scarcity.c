#include "scarcity.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

/// At 1 the next allocation fails. At 0 none does.
static size_t countdown;
static long live_blocks;
/// When libyaml 0.2.5 cannot grow its list of nodes, it loses the empty list of the node in hand.
static bool libyaml_may_leak;

static bool is_refused(void) { return countdown > 0 && --countdown == 0; }

static void *counted(void *block) {
    live_blocks += block != NULL;
    return block;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker and the sanitizer give these names.
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
char *__real_strdup(const char *text);
void __real_free(void *block);

void *__wrap_malloc(size_t size) { return is_refused() ? NULL : counted(__real_malloc(size)); }

void *__wrap_calloc(size_t count, size_t size) {
    return is_refused() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size) {
    if (!block) return __wrap_malloc(size);
    if (!is_refused()) return __real_realloc(block, size);
    libyaml_may_leak = size % (32 * sizeof(yaml_node_t)) == 0;
    return NULL;
}

char *__wrap_strdup(const char *text) { return is_refused() ? NULL : counted(__real_strdup(text)); }

void __wrap_free(void *block) {
    live_blocks -= block != NULL;
    __real_free(block);
}

// Leaks are counted here instead.
const char *__lsan_default_options(void) { return "detect_leaks=0"; }
// NOLINTEND(bugprone-reserved-identifier)

// Returns how many allocations the call asked for, up to the one that failed.
static size_t try_failing(const trial *tried, size_t nth, uint64_t *result) {
    long blocks = live_blocks;
    libyaml_may_leak = false;
    if (tried->set_up) tried->set_up();
    uint64_t before = tried->state();
    dg_error error = {0};
    countdown = nth;
    dg_status status = tried->call(&error);
    size_t count = nth - countdown;
    countdown = 0;
    if (count == nth) {
        if (status != DG_ERROR_MEMORY || error.status != status || !strstr(error.message, "memory"))
            cr_assert_fail("allocation %zu: %s: %s", nth, dg_status_name(status), error.message);
        CHECK(tried->state() == before);
        status = tried->call(&error);
    }
    if (status != DG_OK) cr_assert_fail("after allocation %zu: %s", nth, error.message);
    *result = tried->state();
    CHECK(*result != before);
    tried->tear_down();
    if (live_blocks != blocks && !(libyaml_may_leak && live_blocks == blocks + 1))
        cr_assert_fail("allocation %zu leaks %ld blocks", nth, live_blocks - blocks);
    return count;
}

void check_survives_scarcity(trial tried) {
    enum { SAMPLES = 3, LAST = 2 };
    uint64_t expected, result;
    size_t count = try_failing(&tried, SIZE_MAX, &expected);
    CHECK(count > 0);
    size_t stride = tried.is_slow && !getenv("DG_EVERY_ALLOCATION") ? 1 + count / SAMPLES : 1;
    for (size_t nth = 1; nth <= count; nth++) {
        if ((nth - 1) % stride != 0 && nth + LAST <= count) continue;
        CHECK(try_failing(&tried, nth, &result) == nth && result == expected);
    }
}

// Gives each test of a file a fresh playground, `p`, with the third-person preset.
#ifndef TESTS_SUPPORT_FIXTURE_H
#define TESTS_SUPPORT_FIXTURE_H

#include "support/playground.h"

static playground *p;

static void set_up(void) { p = playground_new(DG_PRESET_THIRD_PERSON); }
static void tear_down(void) { playground_free(p); }

#define PLAYGROUND_SUITE(name) TestSuite(name, .init = set_up, .fini = tear_down)

#endif

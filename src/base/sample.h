// Reading a sample that a game hands back.
#ifndef DG_BASE_SAMPLE_H
#define DG_BASE_SAMPLE_H

#include "base/space.h"

#include <dollygrip/sample.h>

/// Checks a sample's pose, lens and viewport. `out` is its space, with which the argument
/// `space_field` must agree if it is given.
bool dg_need_sample(const dg_sample *sample, const char *space_field, const dg_space *space,
                    dg_space *out);

#endif

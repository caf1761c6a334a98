// Samples: what the stages note for one, and reading and warping a finished one.
#ifndef DG_BASE_SAMPLE_H
#define DG_BASE_SAMPLE_H

#include "base/space.h"
#include "math/quat.h"

#include <dollygrip/sample.h>

/// What the stages of an update have noted so far.
typedef struct dg_outcome {
    dg_cut cut;
    /// The cut has left collision with no past, which one that safety itself makes does not.
    bool restarts;
    /// DG_QUALITY_ and DG_EVENT_ bits.
    uint32_t quality, events;
} dg_outcome;

/// Gives a sample the reports of a view that no plug-in has touched.
static inline void dg_fill_plain_reports(dg_sample *sample) {
    sample->planar = (dg_planar_report){.snapped_position = sample->position, .room = DG_NO_ROOM};
}

/// The warp is in the host's space, as these are.
void dg_warp_pose(const dg_rigid *warp, dg_pose *pose);
void dg_warp_sample(const dg_rigid *warp, dg_sample *sample);

/// Checks a sample's pose, lens and viewport. `out` is its space, with which the argument
/// `space_field` must agree if it is given.
bool dg_need_sample(const dg_sample *sample, const char *space_field, const dg_space *space,
                    dg_space *out);

#endif

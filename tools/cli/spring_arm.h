// The camera that most games start with, to compare a rig against.
#ifndef TOOLS_CLI_SPRING_ARM_H
#define TOOLS_CLI_SPRING_ARM_H

#include <dollygrip/rig.h>
#include <dollygrip/sample.h>
#include <dollygrip/world.h>

/// Sweeps a sphere from the pivot to where the rig wants the eye, and stops at the first contact.
/// It borrows the rig's pivot, lens, guard radius and fade, so that only the boom differs.
/// `world` may be NULL.
dg_sample spring_arm_sample(const dg_sample *ours, const dg_rig_def *rig, const dg_world *world);

#endif

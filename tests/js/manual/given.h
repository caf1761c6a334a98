// What the manual's fragments of C may use without declaring it.
#ifndef TESTS_JS_MANUAL_GIVEN_H
#define TESTS_JS_MANUAL_GIVEN_H

#include <dollygrip/affordance_file.h>
#include <dollygrip/dollygrip.h>
#include <dollygrip/rigfile.h>
#include <stdio.h>

extern dg_director *camera, *director;
extern dg_rig_def rig;
extern dg_rigfile *file;
extern dg_space space;
extern dg_error error;

extern dg_frame frame;
extern dg_viewport viewport;
extern dg_aim aim;
extern dg_target hero;
extern dg_sample shot, sample;
extern dg_view view;

// The command's headers have a type of this name.
#define level given_level
extern dg_world *level;
extern const dg_scene *scene;
extern dg_filter not_the_hero;
extern dg_perception *perception;

extern double dt;
extern dg_vec2 mouse, mouse_pixel, stick, left_stick;
extern float wheel, trigger;
extern bool left_button, middle_button, right_button;

void die(const char *message);
void warn(const char *message);
bool is_indoors(void *game, dg_dvec3 position);

#endif

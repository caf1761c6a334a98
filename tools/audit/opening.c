#include "audit/opening.h"

#include "figure/dvec3.h"

opening opening_of(const level *within, const dg_sample *sample) {
    opening made = {.within = within, .origin = sample->position};
    dg_view view;
    bool is_open =
        sample->cutaway.aperture.openness > 0 &&
        dg_view_init(&view, sample, &(dg_view_options){.origin_at_eye = true}) == DG_OK &&
        dg_shader_aperture_init(&made.shape, &sample->cutaway.aperture, &view) == DG_OK;
    return is_open ? made : (opening){0};
}

bool opening_may_cut(const opening *self, const level_triangle *triangle) {
    return self->within && !level_protects(self->within, triangle);
}

bool opening_removes(const opening *self, const level_triangle *triangle, dg_dvec3 point) {
    dg_dvec3 offset = dvec3_sub(point, self->origin);
    dg_vec3 relative = {(float)offset.x, (float)offset.y, (float)offset.z};
    float distance = 0;
    return opening_may_cut(self, triangle) &&
           dg_shader_cut_distance(&self->shape, &relative, &distance) == DG_OK && distance < 0;
}

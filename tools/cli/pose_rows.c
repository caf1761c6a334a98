#include "cli/pose_rows.h"

#include "io/number.h"

#include <inttypes.h>

const char POSE_HEADER[] = "t,x,y,z,qx,qy,qz,qw,fov_y,near,cut,distance,quality,failed,height\n";

void write_pose(const shot *taken, FILE *stream) {
    const dg_sample *sample = &taken->sample;
    bool is_flat = sample->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
    const number_text cells[] = {
        number_from_double(taken->row.t),       number_from_double(sample->position.x),
        number_from_double(sample->position.y), number_from_double(sample->position.z),
        number_from_float(sample->rotation.x),  number_from_float(sample->rotation.y),
        number_from_float(sample->rotation.z),  number_from_float(sample->rotation.w),
        number_in_degrees(sample->lens.fov_y),  number_from_float(sample->lens.near_clip),
    };
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) fprintf(stream, "%s,", cells[i].text);
    fprintf(stream, "%d,%s,%" PRIu32 ",%d,%s\n", taken->cut,
            number_from_float(sample->distance).text, sample->quality, taken->failed,
            number_from_float(is_flat ? sample->lens.height : 0).text);
}

// What must hold after any call.
#include "session.h"

#include "replay/table.h"

dg_status explained(dg_status status, const dg_error *error) {
    if (status == DG_OK) return status;
    CHECK_STATUS(error->status, status);
    CHECK(error->message[0] && !strchr(error->message, '\n'));
    if (status == DG_ERROR_ARGUMENT)
        check_true(error->field[0], error->message, __FILE__, __LINE__);
    return status;
}

// The codec's table lists every member, and its reader takes only finite numbers.
void check_sample(const dg_sample *sample) {
    uint8_t bytes[2 * sizeof *sample];
    dg_writer writer = {bytes, sizeof bytes, 0};
    dg_put_members(&writer, &dg_sample_table, sample);
    CHECK(dg_writer_fits(&writer));
    dg_reading reading = {0};
    dg_sample copy;
    if (!dg_take_struct(dg_reader_of(bytes, writer.size, &reading), &dg_sample_table, &copy))
        cr_assert_fail("%s.%s %s", reading.owner, reading.member, reading.fault);
    check_finite_pose(dg_sample_pose(sample));
}

void check_finite_floats(const void *floats, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(float)) {
        float number;
        memcpy(&number, (const char *)floats + at, sizeof number);
        CHECK(isfinite(number));
    }
}

static bool is_finite_place(dg_dvec3 v) { return isfinite(v.x) && isfinite(v.y) && isfinite(v.z); }

void check_finite_pose(dg_pose pose) {
    dg_quat q = pose.rotation;
    CHECK(is_finite_place(pose.position));
    CHECK_NEAR(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w, 1, 1e-4);
}

void check_finite_ray(dg_ray ray) {
    dg_vec3 v = ray.direction;
    CHECK(is_finite_place(ray.origin));
    CHECK_NEAR(v.x * v.x + v.y * v.y + v.z * v.z, 1, 1e-4);
}

static void check_line(void *user, const dg_debug_line *line) {
    (void)user;
    if (!is_finite_place(line->from) || !is_finite_place(line->to))
        cr_assert_fail("a debug line of kind %#x is not finite", line->kind);
}

dg_status draw_debug_lines(const dg_debug_camera *camera, float frustum_depth) {
    return dg_debug_draw(camera,
                         &(dg_debug_drawer){.line = check_line, .frustum_depth = frustum_depth});
}

static uint8_t remembered[2 * sizeof(dg_rig_def)];

void remember_value(const void *value, size_t size) {
    CHECK(size <= sizeof remembered);
    memcpy(remembered, value, size);
}

dg_status check_kept(dg_status status, const void *value, size_t size) {
    CHECK(status == DG_OK || memcmp(remembered, value, size) == 0);
    return status;
}

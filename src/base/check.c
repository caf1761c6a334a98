#include "base/check.h"

void dg_word_null(const char *names, size_t index) {
    char name[DG_ERROR_FIELD_SIZE] = {0};
    for (; index > 0; names++) index -= *names == ' ';
    for (size_t i = 0; i + 1 < sizeof name && names[i] && names[i] != ','; i++) name[i] = names[i];
    dg_start_error(DG_ERROR_ARGUMENT, name, " is NULL");
}

void dg_word_number(const char *field, double number, const char *demand) {
    dg_start_error(DG_ERROR_ARGUMENT, field, " is ");
    dg_explain_number(number, number == floor(number) && fabs(number) < 1e10 ? 10 : 7);
    dg_explain("; it must ");
    dg_explain(demand);
}

void dg_word_range(const char *field, double number, double low, double high) {
    if (!isfinite(number)) {
        dg_word_number(field, number, "be finite");
        return;
    }
    dg_word_number(field, number, "lie between ");
    dg_explain_number(low, 7);
    dg_explain(" and ");
    dg_explain_number(high, 7);
}

void dg_word_point(const char *field, double x, double y, double z) {
    if (!dg_need_number("x", x) || !dg_need_number("y", y) || !dg_need_number("z", z))
        dg_fault_in(field);
}

bool dg_need_pose(const char *field, const dg_pose *pose, quat *rotation) {
    if (!pose) return dg_need(false, field, " is NULL");
    return (dg_need_point("position", pose->position) &&
            dg_need_rotation("rotation", pose->rotation, rotation)) ||
           dg_fault_in(field);
}

bool dg_need_box(const dg_dvec3 *min, const dg_dvec3 *max) {
    return DG_GIVEN(min, max) && dg_need_point("min", *min) && dg_need_point("max", *max) &&
           dg_need(vec3_equal(vec3_min(*min, *max), *min), "min", " is above max on an axis");
}

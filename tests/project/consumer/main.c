#include <dollygrip/dollygrip.h>

int main(void) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    return dg_layout_version() == DG_LAYOUT_VERSION && dg_rig_validate(&rig, NULL) == DG_OK ? 0 : 1;
}

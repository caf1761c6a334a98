#include "def/features.h"

#include "base/error.h"
#include "def/table.h"

uint32_t dg_features_of(const dg_rig_def *def) {
    bool watches = def->visibility.mode != DG_VISIBILITY_OFF;
    bool collides = def->collision.enabled || def->bounds.enabled || watches;
    return 1u << def->recipe | dg_plugins_of(def) | (collides ? DG_FEATURE_BOOM : 0) |
           (watches ? DG_FEATURE_VISIBILITY : 0) |
           (dg_has_noise(&def->noise) ? DG_FEATURE_SHAKE : 0);
}

dg_status dg_need_features(uint32_t needed, uint32_t provided, const char *user) {
    static const char *const OTHERS[] = {"boom",  "visibility", "blends",
                                         "shake", "cutaway",    "assist"};
    uint32_t missing = needed & ~provided;
    if (!missing) return DG_OK;
    uint32_t index = 0;
    while (!(missing >> index & 1)) index++;
    const dg_field *recipes = dg_known_field("recipe");
    const char *name =
        index < DG_MAX_RECIPES ? recipes->choices[index] : OTHERS[index - DG_MAX_RECIPES];
    dg_fail_field(DG_ERROR_NOT_FOUND, "features", " of the director lack dg_feature_");
    for (; *name; name++) dg_explain((const char[]){*name == '-' ? '_' : *name, '\0'});
    dg_explain("(), which ");
    dg_explain(user);
    dg_explain(" needs");
    return DG_ERROR_NOT_FOUND;
}

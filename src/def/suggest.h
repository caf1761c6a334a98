#ifndef DG_DEF_SUGGEST_H
#define DG_DEF_SUGGEST_H

#include <dollygrip/status.h>

/// Finds `name` among `count` names. The error reads "unknown NOUN 'name'; did you mean '...'?".
dg_status dg_find_name(const char *noun, const char *name, const char *(*name_at)(int32_t index),
                       int32_t count, int32_t *index);

#endif

#ifndef DG_BASE_NAME_H
#define DG_BASE_NAME_H

#include <dollygrip/status.h>
#include <dollygrip/transition.h>

/// Checks the name of a path or a sequence, which may be empty. It need not be terminated.
dg_status dg_check_name(const char *field, const char name[DG_NAME_SIZE]);

#endif

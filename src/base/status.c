#include <dollygrip/status.h>

const char *dg_version(void) { return DG_VERSION_STRING; }

uint32_t dg_layout_version(void) { return DG_LAYOUT_VERSION; }

const char *dg_status_name(dg_status status) {
    switch (status) {
    case DG_OK: return "ok";
    case DG_ERROR_ARGUMENT: return "invalid argument";
    case DG_ERROR_MEMORY: return "out of memory";
    case DG_ERROR_VERSION: return "wrong version";
    case DG_ERROR_NOT_FOUND: return "not found";
    case DG_ERROR_DUPLICATE: return "already in use";
    case DG_ERROR_CAPACITY: return "capacity exceeded";
    case DG_ERROR_TARGET_LOST: return "target lost";
    case DG_ERROR_SCENE: return "the scene did not answer";
    case DG_ERROR_NO_VALID_POSE: return "no valid pose";
    case DG_ERROR_IO: return "input or output failed";
    case DG_ERROR_SYNTAX: return "syntax error";
    case DG_ERROR_STALE: return "stale token";
    default: return "unknown status";
    }
}

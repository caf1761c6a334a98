// The thread's last error, the names of statuses, and the library's version.
#include "base/error.h"

#if defined(__wasm__) && !defined(__wasm_atomics__)
#define DG_THREAD_LOCAL // There is one thread.
#elif defined(_MSC_VER)
#define DG_THREAD_LOCAL __declspec(thread)
#else
#define DG_THREAD_LOCAL _Thread_local
#endif

static DG_THREAD_LOCAL dg_error last_error;

const dg_error *dg_last_error(void) { return &last_error; }

void dg_set_last_error(const dg_error *error) {
    dg_error copy = error ? *error : (dg_error){0};
    copy.field[sizeof copy.field - 1] = copy.message[sizeof copy.message - 1] = '\0';
    last_error = copy;
}

void dg_start_error(dg_status status, const char *field, const char *text) {
    last_error = (dg_error){.status = status};
    dg_name_field(field);
    dg_explain(field);
    dg_explain(text);
}

void dg_explain(const char *text) { dg_message_add(&last_error, text); }

void dg_explain_number(double number, int digits) {
    dg_message_add_number(&last_error, number, digits);
}

// A double would lose the last digits of a large id.
void dg_explain_id(uint64_t id) {
    char digits[24] = {0}, *first = digits + sizeof digits - 1;
    do {
        *--first = (char)('0' + id % 10);
        id /= 10;
    } while (id > 0);
    dg_explain(first);
}

void dg_name_field(const char *field) {
    last_error.field[0] = '\0';
    dg_append(last_error.field, sizeof last_error.field, field);
}

// The last error holds only the outer name so far.
static bool join_inner_error(const dg_error *inner) {
    if (inner->field[0]) dg_explain(".");
    dg_name_field(last_error.message);
    dg_append(last_error.field, sizeof last_error.field, inner->field);
    dg_explain(inner->message);
    return false;
}

bool dg_fault_in(const char *outer) {
    dg_error inner = last_error;
    dg_start_error(inner.status, outer, "");
    return join_inner_error(&inner);
}

bool dg_fault_in_item(const char *list, uint32_t index) {
    dg_error inner = last_error;
    dg_start_error(inner.status, list, "[");
    dg_explain_id(index);
    dg_explain("]");
    return join_inner_error(&inner);
}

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

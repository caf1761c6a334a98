// The rule for names: short, well-formed UTF-8.

#include "base/check.h"

#include <string.h>

// The bytes that the first character takes, or 0 if it is a control or is not well-formed UTF-8.
static size_t character_size(const unsigned char *text) {
    static const uint32_t LEAST_CODES[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    if (text[0] < 0x80) return text[0] >= ' ';
    if (text[0] < 0xC0 || text[0] >= 0xF8) return 0;
    size_t size = text[0] < 0xE0 ? 2 : text[0] < 0xF0 ? 3 : 4;
    uint32_t code = text[0] & (0x7Fu >> size);
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3Fu);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= LEAST_CODES[size] && code <= 0x10FFFF && !is_surrogate ? size : 0;
}

static bool is_well_formed_name(const char *name) {
    if (!memchr(name, '\0', DG_NAME_SIZE)) return false;
    while (*name) {
        size_t size = character_size((const unsigned char *)name);
        if (size == 0) return false;
        name += size;
    }
    return true;
}

dg_status dg_check_name(const char *field, const char name[DG_NAME_SIZE]) {
    if (is_well_formed_name(name)) return DG_OK;
    return dg_fail_field(DG_ERROR_ARGUMENT, field,
                         " must be at most 47 bytes of UTF-8, with no control characters");
}

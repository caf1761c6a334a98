#include "render/png.h"

#include <stb_image_write.h>

static void write_bytes(void *stream, void *bytes, int count) {
    fwrite(bytes, 1, (size_t)count, stream);
}

bool png_deliver(output *to, const uint8_t *pixels, int width, int height, failure *why) {
    if (!stbi_write_png_to_func(write_bytes, to->stream, width, height, 3, pixels, 0))
        return fail(why, "%s: there is not enough memory to encode it", to->name);
    return output_commit(to, 1, why);
}

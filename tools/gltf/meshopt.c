// EXT_meshopt_compression and KHR_meshopt_compression. The second adds version 1 of the attribute
// stream, which is newer than Debian 12's meshoptimizer, so that stream alone is decoded here.
#include "gltf/document.h"

#include <meshoptimizer.h>
#include <string.h>

enum { VERSION_1 = 0xA1, MAX_STRIDE = 256, MAX_BLOCK = 256, BLOCK_BYTES = 8192, MIN_TAIL = 24 };
/// Deltas come in groups, and each group has its own number of bits.
enum { GROUP = 16 };

typedef struct stream {
    const uint8_t *bytes;
    size_t at, end;
} stream;

/// Past the end it gives zeros, and the caller finds out once, from `at`.
static unsigned byte_at(const stream *from, size_t at) {
    return at < from->end ? from->bytes[at] : 0;
}

static unsigned two_bits(const stream *from, size_t start, size_t index) {
    return byte_at(from, start + index / 4) >> (index % 4 * 2) & 3;
}

static void read_group(stream *from, size_t bits, uint8_t *out) {
    size_t start = from->at;
    from->at += GROUP * bits / 8;
    for (size_t i = 0; i < GROUP; i++) {
        size_t shift = bits == 1 ? i % 8 : 8 - bits - i * bits % 8;
        unsigned ones = (1u << bits) - 1;
        unsigned value = byte_at(from, start + i * bits / 8) >> shift & ones;
        // All ones stand for a whole byte that follows the group.
        bool is_escape = value == ones && bits > 0 && bits < 8;
        out[i] = (uint8_t)(is_escape ? byte_at(from, from->at++) : value);
    }
}

/// The deltas of one byte of each element in a block.
static void read_deltas(stream *from, unsigned control, size_t count, uint8_t *out) {
    static const size_t BITS[] = {0, 1, 2, 4, 8};
    enum { ZEROS = 2, LITERAL = 3 };
    if (control >= ZEROS) {
        for (size_t i = 0; i < count; i++)
            out[i] = (uint8_t)(control == LITERAL ? byte_at(from, from->at++) : 0);
        return;
    }
    size_t groups = (count + GROUP - 1) / GROUP, header = from->at;
    from->at += (groups + 3) / 4;
    for (size_t i = 0; i < groups; i++)
        read_group(from, BITS[control + two_bits(from, header, i)], out + i * GROUP);
}

/// A channel is four bytes of an element. Its mode makes them zigzag deltas of 8 or 16 bits, or a
/// rotated XOR of 32.
static uint32_t apply_delta(uint32_t last, uint32_t delta, unsigned mode) {
    unsigned turn = mode >> 4, bits = 8u << (mode & 1);
    if (mode & 2) return last ^ (delta >> turn | delta << (-turn & 31));
    uint32_t next = 0, ones = (1u << bits) - 1;
    for (unsigned shift = 0; shift < 32; shift += bits) {
        uint32_t zigzag = delta >> shift & ones;
        next |= (((last >> shift) + (zigzag >> 1 ^ -(zigzag & 1))) & ones) << shift;
    }
    return next;
}

static bool decode_version_1(uint8_t *out, size_t count, size_t stride, const uint8_t *bytes,
                             size_t size) {
    size_t channels = stride / 4, tail = MAX(stride + channels, MIN_TAIL);
    if (size <= tail) return false;
    const uint8_t *modes = bytes + size - channels, *baseline = modes - stride;
    stream from = {bytes, 1, size - tail};
    size_t block = MIN(BLOCK_BYTES / stride / GROUP * GROUP, MAX_BLOCK);
    for (size_t first = 0; first < count && from.at <= from.end; first += block) {
        size_t length = MIN(block, count - first), controls = from.at;
        from.at += channels;
        for (size_t channel = 0; channel < channels; channel++) {
            if ((modes[channel] & 3) == 3) return false;
            uint8_t deltas[4][MAX_BLOCK] = {0}, *to = out + first * stride + 4 * channel;
            for (size_t k = 0; k < 4; k++)
                read_deltas(&from, two_bits(&from, controls, 4 * channel + k), length, deltas[k]);
            uint32_t word = gltf_word(first ? to - stride : baseline + 4 * channel, 4);
            for (size_t i = 0; i < length; i++, to += stride) {
                const uint8_t delta[] = {deltas[0][i], deltas[1][i], deltas[2][i], deltas[3][i]};
                word = apply_delta(word, gltf_word(delta, 4), modes[channel]);
                for (size_t k = 0; k < 4; k++) to[k] = (uint8_t)(word >> 8 * k);
            }
        }
    }
    return from.at == from.end;
}

/// The library asserts what this checks of counts and strides.
static bool decode(const char *mode, uint8_t *out, size_t count, size_t stride,
                   const uint8_t *bytes, size_t size) {
    bool is_index = stride == 2 || stride == 4;
    if (strcmp(mode, "TRIANGLES") == 0)
        return is_index && count % 3 == 0 &&
               meshopt_decodeIndexBuffer(out, count, stride, bytes, size) == 0;
    if (strcmp(mode, "INDICES") == 0)
        return is_index && meshopt_decodeIndexSequence(out, count, stride, bytes, size) == 0;
    if (strcmp(mode, "ATTRIBUTES") != 0 || stride % 4 != 0 || stride > MAX_STRIDE) return false;
    if (size > 0 && *bytes == VERSION_1) return decode_version_1(out, count, stride, bytes, size);
    return meshopt_decodeVertexBuffer(out, count, stride, bytes, size) == 0;
}

bool gltf_decode_meshopt(const json_t *how, GBytes *packed, size_t count, size_t stride,
                         uint8_t *out, failure *why) {
    const char *mode = gltf_text(how, "mode"), *filter = gltf_text(how, "filter");
    if (count == 0 || stride == 0 ||
        !decode(mode, out, count, stride, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed)))
        return fail(why, "its meshopt data is damaged");
    if (strcmp(filter, "OCTAHEDRAL") == 0 && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(out, count, stride);
    else if (strcmp(filter, "QUATERNION") == 0 && stride == 8)
        meshopt_decodeFilterQuat(out, count, stride);
    else if (strcmp(filter, "EXPONENTIAL") == 0 && stride % 4 == 0)
        meshopt_decodeFilterExp(out, count, stride);
    else if (*filter && strcmp(filter, "NONE") != 0)
        return fail(why, "the meshopt filter \"%.64s\" does not suit it", filter);
    return true;
}

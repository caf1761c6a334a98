// dollygrip: what the character's eye reaches, fragment by fragment. GLSL ES 3.00, to be included
// after the #version line and `precision highp float; precision highp int;`.
// dollygrip/shaders.h has each function's contract and its C twin; docs/cutaway.md has the passes.

struct dg_shader_eye {
    vec3 position;
    float range;
    vec3 forward;
    float cos_half_fov;
    float face_size, near_clip, fade, tolerance;
};

// Texels that a face has beyond its quarter turn, so that no tap reads the next face.
const float DG_EYE_GUARD = 2.0;
// What the eye map is cleared to: the bits of 1e30, and no surface.
const uvec2 DG_EYE_EMPTY = uvec2(0x7149F2CAu, 0u);

// A face looks along its own +z. In order they look along +X, -X, +Y, -Y, +Z and -Z.
vec3 dg_eye_on_face(vec3 v, int face) {
    vec3 turned = face < 2 ? v.yzx : face < 4 ? v.zxy : v;
    return vec3(turned.xy, (face & 1) == 0 ? turned.z : -turned.z);
}

int dg_eye_face_of(vec3 v) {
    vec3 size = abs(v);
    if (size.x >= size.y && size.x >= size.z) return v.x < 0.0 ? 1 : 0;
    if (size.y >= size.z) return v.y < 0.0 ? 3 : 2;
    return v.z < 0.0 ? 5 : 4;
}

// The lowest of the four texels of its face that surround a direction.
ivec2 dg_eye_first_tap(dg_shader_eye eye, vec3 local) {
    float middle = 0.5 * eye.face_size;
    return ivec2(floor(local.xy / local.z * (middle - DG_EYE_GUARD) + (middle - 0.5)));
}

uvec2 dg_eye_tap(dg_shader_eye eye, highp usampler2D map, int face, ivec2 texel) {
    return texelFetch(map, ivec2(face % 3, face / 3) * int(eye.face_size) + texel, 0).xy;
}

vec4 dg_shader_eye_clip(dg_shader_eye eye, int face, vec3 point) {
    vec3 local = dg_eye_on_face(point - eye.position, face);
    float middle = 0.5 * eye.face_size;
    return vec4(local.xy * ((middle - DG_EYE_GUARD) / middle), local.z - eye.near_clip, local.z);
}

uvec2 dg_shader_eye_texel(dg_shader_eye eye, int face, vec3 point, uint surface) {
    return uvec2(floatBitsToUint(dg_eye_on_face(point - eye.position, face).z), surface);
}

float dg_shader_in_field(dg_shader_eye eye, vec3 point) {
    vec3 to = point - eye.position;
    float span = length(to);
    if (span == 0.0) return 1.0;
    float margin = 1.0 - span / eye.range;
    if (eye.cos_half_fov > -1.0)
        margin = min(margin, dot(to, eye.forward) / span - eye.cos_half_fov);
    return clamp(margin / eye.fade, 0.0, 1.0);
}

bool dg_shader_sees_point(dg_shader_eye eye, highp usampler2D map, vec3 point) {
    vec3 to = point - eye.position;
    int face = dg_eye_face_of(to);
    vec3 local = dg_eye_on_face(to, face);
    if (local.z < eye.near_clip) return true;
    ivec2 first = dg_eye_first_tap(eye, local);
    bool clear = true;
    for (int i = 0; i < 4; i++) {
        uvec2 tap = dg_eye_tap(eye, map, face, first + ivec2(i & 1, i >> 1));
        clear = clear && local.z < uintBitsToFloat(tap.x);
    }
    return clear;
}

bool dg_shader_sees_surface(dg_shader_eye eye, highp usampler2D map, vec3 point, vec3 normal,
                            uint surface) {
    vec3 to = point - eye.position;
    float eye_height = -dot(to, normal);
    if (eye_height <= 0.0) return false;
    int face = dg_eye_face_of(to);
    vec3 local = dg_eye_on_face(to, face), up = dg_eye_on_face(normal, face);
    ivec2 first = dg_eye_first_tap(eye, local);
    float middle = 0.5 * eye.face_size, texel = 1.0 / (middle - DG_EYE_GUARD);

    // A nearer tap hides the point only if it stands above the surface's own plane.
    bool witnessed = false;
    for (int i = 0; i < 4; i++) {
        ivec2 at = first + ivec2(i & 1, i >> 1);
        uvec2 tap = dg_eye_tap(eye, map, face, at);
        float depth = uintBitsToFloat(tap.x);
        vec3 ray = vec3((vec2(at) - (middle - 0.5)) * texel, 1.0);
        if (depth < local.z && eye_height + depth * dot(ray, up) > eye.tolerance * texel * depth)
            return false;
        witnessed = witnessed || tap.y == surface;
    }
    // That tolerance would show what lies just behind a ridge, so a ray must have met the surface.
    for (int i = 0; i < 16 && !witnessed; i++)
        witnessed = dg_eye_tap(eye, map, face, first + ivec2(i & 3, i >> 2) - 1).y == surface;
    return witnessed;
}

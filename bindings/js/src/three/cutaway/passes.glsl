// What each of the cutaway's passes does to a fragment, under either of three.js's renderers. It
// follows the files of shaders/, and the build translates them all to WGSL.
// Positions are along the world's axes, from the camera.

struct dg_three_view {
    dg_shader_cut cut;
    mat4 turn;
    vec3 veil, shell, cap, rim;
    vec3 up, camera;
    float metre;
    bool is_orthographic, is_open, is_strict;
};

struct dg_three_fragment {
    // In the camera's frame. The normal has any length, and either sign.
    vec3 seen, normal;
    vec2 uv;
    // As roles.ts gives them.
    float surface, known_share, gate, cutting;
};

const float DG_GATE_NONE = 0.0, DG_GATE_POINT = 1.0, DG_GATE_WALL = 2.0;
const float DG_CUTTING_NONE = 0.0, DG_CUTTING_RIMLESS = 2.0;
const float DG_CUTTING_UNLESS_SEEN = 3.0, DG_CUTTING_UNLESS_KNOWN = 4.0;

// A pass that is drawn in the view gives a colour, and how much of the material's it replaces.
const vec4 DG_KEEP = vec4(0.0), DG_DISCARD = vec4(-1.0);

// As passes.ts packs it.
dg_three_view dg_three_view_of(mat4 a, mat4 b, mat4 c, mat4 turn, mat4 colors) {
    dg_shader_aperture aperture =
        dg_shader_aperture(a[0].xyz, a[0].w, a[1].xyz, a[1].w, a[2].xyz, a[2].w, a[3].xyz, a[3].w,
                           b[0].x, 0.0, 0.0, 0.0);
    dg_shader_eye eye =
        dg_shader_eye(b[1].xyz, b[1].w, b[2].xyz, b[2].w, b[3].x, b[3].y, b[3].z, b[3].w);
    // The camera is the one that draws, wherever the game has put it. Up is in its spare row.
    float is_orthographic = colors[1].w;
    dg_shader_cut cut = dg_shader_cut(aperture, eye, c[0].xyz, c[0].w, c[1].xyz, c[1].w, c[2].x,
                                      c[2].y, c[2].z, c[2].w, c[3].x, c[3].y, is_orthographic, c[3].w,
                                      mat4(turn[0], turn[1], turn[2], vec4(0.0)));
    return dg_three_view(cut, turn, colors[0].xyz, colors[1].xyz, colors[2].xyz, colors[3].xyz,
                         vec3(turn[0].w, turn[1].w, turn[2].w), turn[3].xyz, colors[0].w,
                         is_orthographic > 0.0, colors[2].w > 0.0, colors[3].w > 0.0);
}

vec3 dg_three_turned(dg_three_view view, vec3 seen) { return (view.turn * vec4(seen, 0.0)).xyz; }

vec3 dg_three_origin(dg_three_view view, vec3 seen) {
    return dg_three_turned(view, vec3(seen.xy, 0.0) * float(view.is_orthographic));
}

vec3 dg_three_way(dg_three_view view, vec3 seen) {
    return view.is_orthographic ? vec3(0.0, 0.0, -1.0) : normalize(seen);
}

// Not by an image's own size, which is 1 until it has been drawn into.
ivec2 dg_three_search_texel(vec2 uv) { return ivec2(uv * vec2(DG_CUT_SLICES, 2)); }

vec2 dg_three_start_at(sampler2D starts, vec2 uv) {
    vec2 size = vec2(textureSize(starts, 0));
    return texelFetch(starts, ivec2(clamp(uv * size, vec2(0.0), size - 1.0)), 0).xy;
}

bool dg_three_is_cap(vec2 start) { return start.x > 0.01 * DG_CUT_ROCK; }

vec4 dg_three_map(dg_three_view view, sampler2D map, sampler2D image, dg_three_fragment at) {
    return vec4(-at.seen.z, at.surface, 0.0, 1.0);
}

vec4 dg_three_search(dg_three_view view, sampler2D map, sampler2D image, dg_three_fragment at) {
    return dg_shader_cut_search(view.cut, map, image, dg_three_search_texel(at.uv));
}

vec4 dg_three_edges(dg_three_view view, sampler2D map, sampler2D image, dg_three_fragment at) {
    return dg_shader_cut_edges(image, dg_three_search_texel(at.uv));
}

// Measured ahead of the camera, and not along the ray.
vec4 dg_three_start(dg_three_view view, sampler2D map, sampler2D image, dg_three_fragment at) {
    vec3 way = dg_three_way(view, at.seen), origin = dg_three_origin(view, at.seen);
    vec2 start = dg_shader_cut_start(view.cut, map, image, origin, dg_three_turned(view, way));
    return vec4(-way.z * start, 0.0, 1.0);
}

vec4 dg_three_subject(dg_three_view view, sampler2D map, sampler2D image, dg_three_fragment at) {
    float start = dg_shader_cut_subject(view.cut, map, dg_three_turned(view, at.seen), -at.seen.z);
    return vec4(start, 0.0, 0.0, 1.0);
}

vec4 dg_three_scene(dg_three_view view, sampler2D map, sampler2D image, dg_three_fragment at) {
    dg_shader_eye eye = view.cut.eye;
    vec3 point = dg_three_turned(view, at.seen);
    uint surface = uint(at.surface);
    // A cell that has become known spreads out from the middle of the view.
    vec2 from_middle = 2.0 * at.uv - 1.0;
    bool known = at.known_share >= 1.0 || dot(from_middle, from_middle) < 2.0 * at.known_share;

    bool is_cut = view.is_open && at.cutting != DG_CUTTING_NONE;
    if (at.cutting == DG_CUTTING_UNLESS_KNOWN && known) is_cut = false;
    if (is_cut && at.cutting == DG_CUTTING_UNLESS_SEEN)
        is_cut = !dg_shader_sees_object(eye, map, point, surface);
    if (is_cut) {
        vec2 start = dg_three_start_at(image, at.uv);
        if (-at.seen.z < start.x) return DG_DISCARD;
        if (-at.seen.z < start.y && known) {
            if (at.cutting == DG_CUTTING_RIMLESS) return DG_DISCARD;
            float height = dot(point + view.camera, view.up) / view.metre;
            return vec4(view.cap * (0.4 + 0.3 * abs(2.0 * fract(4.0 * height) - 1.0)), 1.0);
        }
    }

    if (at.gate == DG_GATE_NONE) return DG_KEEP;
    float sight = dg_shader_in_field(eye, point);
    if (at.gate == DG_GATE_POINT)
        return sight > 0.0 && dg_shader_sees_point(eye, map, point) ? DG_KEEP : DG_DISCARD;
    if (at.gate != DG_GATE_WALL) return DG_DISCARD;

    float facing = dot(normalize(at.normal), dg_three_way(view, at.seen));
    vec3 normal = dg_three_turned(view, normalize(facing > 0.0 ? -at.normal : at.normal));
    if (!dg_shader_sees_surface(eye, map, point, normal, surface)) sight = 0.0;
    if (!known || view.is_strict) return sight > 0.0 ? vec4(view.veil, 1.0 - sight) : DG_DISCARD;
    // The shell depends on the wall's shape alone: no colour, lamp or shadow may reach it.
    float light = 0.3 + 0.15 * dot(normal, view.up) + 0.05 * normal.x + 0.35 * abs(facing);
    return vec4(view.shell * light, 1.0 - sight);
}

// Beds of rock, broken into blocks, that are fixed in the world.
float dg_three_rock(vec3 at, vec3 up) {
    float along = dot(at, vec3(0.9, 0.7, 0.5)), across = dot(at, vec3(-0.5, 0.4, 0.9));
    float height = dot(at, up) + 0.12 * sin(0.6 * along + sin(across)) + 0.03 * sin(3.1 * across);
    float bed = 4.5 * height + 0.55 * sin(5.0 * height), tone = fract(0.618 * floor(bed));
    vec2 joint = vec2(along, across) * (0.7 + 0.8 * tone) + 37.0 * tone;
    float block = fract(dot(floor(joint), vec2(0.755, 0.57)));
    return (0.55 + 0.7 * tone) * (0.85 + 0.3 * block) * (0.6 + 0.4 * smoothstep(0.0, 0.08, fract(bed)));
}

vec4 dg_three_cap(dg_three_view view, sampler2D map, sampler2D image, dg_three_fragment at) {
    if (!view.is_open || !dg_three_is_cap(dg_three_start_at(image, at.uv))) return DG_DISCARD;
    // The outline is what makes the opening read as a cut, and not as a hole in the level.
    vec2 size = vec2(textureSize(image, 0)), width = max(size.y / 240.0, 1.0) / size;
    for (int i = 0; i < 4; i++) {
        vec2 corner = at.uv + width * vec2((i & 1) * 2 - 1, (i & 2) - 1);
        if (!dg_three_is_cap(dg_three_start_at(image, corner))) return vec4(view.rim, 1.0);
    }
    vec3 origin = dg_three_origin(view, at.seen);
    vec3 direction = dg_three_turned(view, dg_three_way(view, at.seen));
    vec3 point = origin + direction * dg_shader_cut_exit(view.cut.aperture, origin, direction);
    // No light in the world reaches it, so it is lit from the camera.
    vec3 normal = dg_shader_cut_normal(view.cut.aperture, point);
    float light = 0.4 + 0.4 * max(-dot(normal, direction), 0.0) + 0.15 * dot(normal, view.up);
    return vec4(view.cap * light * dg_three_rock((point + view.camera) / view.metre, view.up), 1.0);
}

vec4 dg_three_veil(dg_three_view view, sampler2D map, sampler2D image, dg_three_fragment at) {
    return vec4(view.veil, 1.0);
}

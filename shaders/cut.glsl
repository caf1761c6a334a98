// dollygrip: where each pixel's picture starts. GLSL ES 3.00, to be included after aperture.glsl
// and sight.glsl. docs/cutaway.md has the passes.
//
// A point is air if the character's eye has a straight line to it. A ray that starts in air stops
// at the first wall, so it can show nothing of a sealed room or of the outside of a level.

struct dg_shader_cut {
    dg_shader_aperture aperture;
    dg_shader_eye eye;
    vec3 low;
    float radius;
    vec3 high;
    float rim;
    float body_radius, immersed_radius, lead, reach;
};

// The start of a ray that never comes out of the rock.
const float DG_CUT_ROCK = 1e30;

// Depths into the air, in texels of the eye map: what is certain, where a cap ends, and what is
// deep enough to stop looking. A cap ends short of certainty, so that its edge is smooth.
const float DG_CUT_CERTAIN = 1.0, DG_CUT_EDGE = 2.0, DG_CUT_DEEP = 7.0;
const int DG_CUT_STEPS = 20;

// How deep into the air a point is, by the plane through the four texels round it; and how fast
// that grows along a direction.
vec2 dg_cut_air(dg_shader_cut cut, highp usampler2D map, vec3 point, vec3 direction) {
    vec3 to = point - cut.eye.position;
    int face = dg_eye_face_of(to);
    vec3 local = dg_eye_on_face(to, face);
    local.z = max(local.z, cut.eye.near_clip);
    float middle = 0.5 * cut.eye.face_size, scale = middle - DG_EYE_GUARD;
    vec2 across = local.xy / local.z, at = across * scale + (middle - 0.5), share = fract(at);
    ivec2 first = ivec2(at);
    vec4 depths = uintBitsToFloat(uvec4(dg_eye_tap(cut.eye, map, face, first).x,
                                        dg_eye_tap(cut.eye, map, face, first + ivec2(1, 0)).x,
                                        dg_eye_tap(cut.eye, map, face, first + ivec2(0, 1)).x,
                                        dg_eye_tap(cut.eye, map, face, first + ivec2(1, 1)).x));
    // Nothing beyond the reach may count, since a host may leave it out of the map.
    vec4 inverse = 1.0 / min(depths, 0.98 * cut.reach * inversesqrt(1.0 + dot(across, across)));
    vec2 rows = mix(inverse.xz, inverse.yw, share.x);
    vec2 columns = mix(inverse.xy, inverse.zw, share.y);
    vec2 slope = scale * vec2(columns.y - columns.x, rows.y - rows.x);
    vec3 plane = vec3(slope, mix(rows.x, rows.y, share.y) - dot(slope, across));
    float norm = inversesqrt(dot(plane, plane)), texels = scale / local.z;
    float air = ((1.0 - dot(plane, local)) * norm - 0.5 * cut.eye.near_clip) * texels;
    if (any(lessThan(depths, vec4(local.z)))) air = min(air, DG_CUT_CERTAIN);
    return vec2(air, -dot(plane, dg_eye_on_face(direction, face)) * norm * texels);
}

// The first air between two distances along a ray, either way round: its distance, and its depth.
// The steps are even as the eye sees them. One that ends in a wall looks just before that wall.
vec2 dg_cut_find(dg_shader_cut cut, highp usampler2D map, vec3 origin, vec3 direction, float from,
                 float to) {
    float nearest = dot(cut.eye.position - origin, direction), way = to < from ? -1.0 : 1.0;
    float miss = max(length(origin + nearest * direction - cut.eye.position), 0.5 * cut.lead);
    vec2 ends = (vec2(from, to) - nearest) / (miss + abs(vec2(from, to) - nearest));
    vec2 best = vec2(0.0), last = vec2(0.0);
    float last_at = from;
    for (int i = 0; i <= DG_CUT_STEPS && best.y < DG_CUT_DEEP; i++) {
        float bent = mix(ends.x, ends.y, float(i) / float(DG_CUT_STEPS));
        float at = nearest + miss * bent / (1.0 - abs(bent)), gap = abs(at - last_at);
        vec2 air = dg_cut_air(cut, map, origin + at * direction, way * direction);
        if (air.x > best.y) best = vec2(at, air.x);
        float back = (air.x - DG_CUT_DEEP - 0.5) / min(air.y, -1e-9);
        if (last.y > 0.0 && air.y < 0.0) {
            float crease = (last.x + last.y * gap - air.x) / (last.y - air.y);
            back = crease > 0.0 ? min(back, crease) : back;
        }
        if (air.x < DG_CUT_DEEP && back < gap) {
            float peak = dg_cut_air(cut, map, origin + (at - way * back) * direction, direction).x;
            if (peak > best.y) best = vec2(at - way * back, peak);
        }
        last = air;
        last_at = at;
    }
    return vec2(best.x, min(best.y, 2.0 * DG_CUT_EDGE));
}

// How near a ray passes to the axis of the window's capsule, and how far along it the window cuts.
// That is short of the axis for a ray that misses the body, so what stands beside the body is kept.
vec2 dg_cut_window(dg_shader_cut cut, vec3 origin, vec3 direction) {
    vec3 low = cut.low - origin, axis = cut.high - cut.low;
    vec3 across = axis - direction * dot(axis, direction);
    float share = clamp(-dot(low, across) / max(dot(across, across), 1e-12), 0.0, 1.0);
    vec3 nearest = low + axis * share;
    float along = max(dot(nearest, direction), 0.0), miss = length(nearest - along * direction);
    return vec2(miss, max(along - 3.0 * clamp(miss - cut.body_radius, 0.0, cut.body_radius), 0.0));
}

// For the search image: the first air after the camera, and the last before the subject, each as a
// distance and a depth. `direction` is a unit vector.
vec4 dg_shader_cut_search(dg_shader_cut cut, highp usampler2D map, vec3 origin, vec3 direction) {
    // A pixel also reads the texels beside its own.
    vec2 window = dg_cut_window(cut, origin, direction);
    float miss = window.x, spare = cut.rim + 0.02 * cut.reach;
    vec4 found = vec4(0.0, 2.0 * DG_CUT_EDGE, 0.0, 0.0);
    if (miss < cut.immersed_radius + spare) {
        vec3 to_eye = cut.eye.position - origin;
        float nearest = dot(to_eye, direction);
        float chord = cut.reach * cut.reach - dot(to_eye, to_eye) + nearest * nearest;
        float end = max(nearest + sqrt(max(chord, 0.0)), cut.lead);
        found.xy = dg_cut_find(cut, map, origin, direction, cut.lead, end);
    }
    if (miss < cut.radius + spare)
        found.zw = dg_cut_find(cut, map, origin, direction, window.y, 0.1 * cut.lead);
    return found;
}

// Optional, with the last frame's search image. A cap then draws back from its edge by at most
// `spread` texels a frame, so that none vanishes at once when a door opens or a wall falls.
vec4 dg_shader_cut_linger(vec4 found, highp sampler2D before, ivec2 texel, int spread) {
    float most = 0.0;
    for (int i = 0; i < 9; i++) {
        ivec2 at = clamp(texel + spread * ivec2(i % 3 - 1, i / 3 - 1), ivec2(0),
                         textureSize(before, 0) - 1);
        most = max(most, texelFetch(before, at, 0).y);
    }
    // An opening with no edge in the picture comes within a second.
    return vec4(found.x, min(found.y, most + 0.04), found.zw);
}

float dg_cut_least(vec4 v) { return min(min(v.x, v.y), min(v.z, v.w)); }

// Of four neighbours' distances, the first by `order` at which this ray is in air too, or 0. The
// search only suggests: this is what keeps a secret.
float dg_cut_borrow(dg_shader_cut cut, highp usampler2D map, vec3 origin, vec3 direction,
                    vec4 distances, vec4 order) {
    for (int i = 0; i < 4; i++) {
        float first = dg_cut_least(order);
        if (first >= DG_CUT_ROCK) break;
        vec4 chosen = vec4(equal(order, vec4(first)));
        float at = dot(distances, chosen) / dot(chosen, chosen);
        if (dg_cut_air(cut, map, origin + at * direction, direction).x > DG_CUT_CERTAIN) return at;
        order += chosen * DG_CUT_ROCK;
    }
    return 0.0;
}

// Two distances along the ray at `uv` of the search image. Surfaces nearer than x are cut, and at
// DG_CUT_ROCK the pixel is a cap. What is left nearer than y is the window's rim.
vec2 dg_shader_cut_start(dg_shader_cut cut, highp usampler2D map, highp sampler2D search, vec2 uv,
                         vec3 origin, vec3 direction) {
    vec2 window = dg_cut_window(cut, origin, direction);
    vec2 radii = vec2(cut.immersed_radius, cut.radius);
    bvec2 inside = lessThan(window.xx, radii);
    bvec2 near = lessThan(window.xx, radii + min(radii, cut.rim));
    if (!any(near)) return vec2(0.0);

    ivec2 size = textureSize(search, 0);
    vec2 at = clamp(uv * vec2(size) - 0.5, vec2(0.0), vec2(size) - 1.001), share = fract(at);
    mat4 found = transpose(mat4(texelFetch(search, ivec2(at), 0),
                                texelFetch(search, ivec2(at) + ivec2(1, 0), 0),
                                texelFetch(search, ivec2(at) + ivec2(0, 1), 0),
                                texelFetch(search, ivec2(at) + ivec2(1, 1), 0)));
    vec4 weights = vec2(1.0 - share.x, share.x).xyxy * vec2(1.0 - share.y, share.y).xxyy;
    bool has_first = dot(found[1], weights) > DG_CUT_EDGE;
    bool has_last = dot(found[3], weights) > DG_CUT_EDGE, opens = inside.y && has_last;

    // Where the four disagree, a wall between their distances has an edge. The nearer ones give way
    // over half of the way across, and what they still show of that wall is a rim.
    vec4 distances = opens ? found[2] : found[0];
    vec4 is_air = step(DG_CUT_CERTAIN, opens ? found[3] : found[1]);
    float edge = -dg_cut_least(-distances) - 0.25 * cut.lead;
    vec4 is_early = step(distances, vec4(edge)) * is_air;
    float early = dot(is_early, weights), start = 0.0;
    vec4 order = (early < 0.3 ? -distances : distances) + (1.0 - is_air) * DG_CUT_ROCK;
    if (opens || (inside.x && has_first))
        start = dg_cut_borrow(cut, map, origin, direction, distances, order);
    if (start == 0.0 || early > 0.95) edge = 0.0;
    if (opens && start > 0.0) return vec2(start, edge);

    // A ray that finds no air has a rim as far as the subject, or the ground.
    float rim = dg_cut_least(near.y ? found[2] : found[0]);
    if (near.y ? !has_last : !has_first) rim = window.y;
    vec3 up = cut.aperture.floor_normal;
    float height = dot(origin - cut.aperture.eye, up) + cut.aperture.floor_offset;
    rim = min(rim, height / max(-dot(direction, up), 1e-6));
    if (inside.x && !near.y) rim = 0.0;
    return vec2(inside.x && start == 0.0 ? DG_CUT_ROCK : start, max(rim, edge));
}

// The start at a pixel of the subject, which is `distance` away. Its edge may not cover the pixel,
// so a limb that pokes into a wall has rock behind it, and not what lies beyond that wall.
float dg_shader_cut_subject(dg_shader_cut cut, highp usampler2D map, vec3 point, float distance) {
    return dg_cut_air(cut, map, point, vec3(0.0)).x > 0.0 ? distance : DG_CUT_ROCK;
}

// Whether the eye sees this object in the direction of a point: then the point is not in a sealed
// room, though it may be on the object's far side. All of its triangles share the number `surface`.
bool dg_shader_sees_object(dg_shader_eye eye, highp usampler2D map, vec3 point, uint surface) {
    vec3 to = point - eye.position;
    int face = dg_eye_face_of(to);
    ivec2 first = dg_eye_first_tap(eye, dg_eye_on_face(to, face));
    bool seen = false;
    for (int i = 0; i < 4; i++)
        seen = seen || dg_eye_tap(eye, map, face, first + ivec2(i & 1, i >> 1)).y == surface;
    return seen;
}

// dollygrip: where each pixel's picture starts. GLSL ES 3.00, to be included after aperture.glsl
// and sight.glsl. docs/cutaway.md has the passes.
//
// A point is air if the character's eye has a straight line to it. A ray that starts in air stops
// at the first wall, so it can show nothing of a sealed room or of the outside of a level.
//
// Each ray lies in a slice: a half-plane that is hinged on the line from the eye to the camera. In
// a slice the air is a fan round the eye, and a ray meets it only by passing inside one of the
// fan's tips. So one search of a slice serves all of its pixels, and can afford to be fine.

struct dg_shader_cut {
    dg_shader_aperture aperture;
    dg_shader_eye eye;
    vec3 low;
    float radius;
    vec3 high;
    float rim;
    float body_radius, immersed_radius, cap_radius, reach;
    float lead, window_lead, is_orthographic, frames;
    mat4 camera;
};

struct dg_cut_hinge {
    // Unit vectors: from the eye towards the camera, and two across that.
    vec3 axis, side, over;
    // The camera's distance along it; 1 over that, or 0 where rays are parallel; and the length
    // that offsets are measured in.
    float boom, convergence, unit;
};

// The start of a ray that never comes out of the rock.
const float DG_CUT_ROCK = 1e30;

const int DG_CUT_SLICES = 512, DG_CUT_STEPS = 128, DG_CUT_HALVINGS = 5;
// How much further out than the air beside it a tip may be.
const float DG_CUT_LEEWAY = 1.08;
// How far a cap's edge may move in a sixtieth of a second.
const float DG_CUT_OPENING = 0.01, DG_CUT_CLOSING = 0.03;
// The angle of one slice, and over how many to each side an edge is rounded.
const float DG_CUT_SLICE = 6.2831853 / 512.0;
const int DG_CUT_ROUNDING = 12;

// How many times `way` the air reaches from the eye: x as far as the nearest texel round it, and
// y with enough to spare that it is certain, and smooth from texel to texel.
vec2 dg_cut_air(dg_shader_cut cut, highp usampler2D map, vec3 way) {
    int face = dg_eye_face_of(way);
    vec3 local = dg_eye_on_face(way, face);
    local.z = max(local.z, 1e-9);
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
    vec2 most = max(inverse.xy, inverse.zw), least = min(inverse.xy, inverse.zw);
    float nearest = max(most.x, most.y), spread = nearest - min(least.x, least.y);
    vec2 depth = 1.0 / vec2(nearest, mix(rows.x, rows.y, share.y) + 1.5 * spread);
    return (depth * (1.0 - vec2(0.0, 2.0) / scale) - 0.5 * cut.eye.near_clip) / local.z;
}

dg_cut_hinge dg_cut_hinge_of(dg_shader_cut cut) {
    vec3 right = cut.camera[0].xyz, back = cut.camera[2].xyz;
    vec3 arm = cut.camera[3].xyz - cut.eye.position + 1e-3 * cut.eye.near_clip * back;
    vec3 axis = normalize(mix(arm, back, cut.is_orthographic));
    vec3 over = normalize(cross(axis, right) + 1e-6 * cross(axis, back));
    float boom = dot(arm, axis), convergence = cut.is_orthographic > 0.0 ? 0.0 : 1.0 / boom;
    float unit = convergence > 0.0 ? 1.6 * boom : cut.reach;
    return dg_cut_hinge(axis, cross(over, axis), over, boom, convergence, unit);
}

// A place in a slice has x along the hinge, and y away from it. Its offset is how far from the eye
// it appears in the picture, and is the same all along a ray.
float dg_cut_offset(dg_cut_hinge hinge, vec2 place) {
    vec2 seen = vec2(1.0, 0.0) - hinge.convergence * place;
    return 2.0 * place.y / (max(length(seen) + seen.x, 1e-3) * hinge.unit);
}

// A way from the eye is (x, 1 - |x|), with an x that a half float holds exactly. As the sweep goes
// from 0 to 1, it turns from the camera to face nearly away.
float dg_cut_way(float sweep) { return floor(1024.0 - 1720.0 * max(sweep, 0.0)) / 1024.0; }

// The offset up to which a way is air at both edges of a slice, and so all across it. What is
// within the lead of the camera is left out.
//
// Here and below, a loop stands where two calls would be plainer. Drivers inline each call, and
// some take a minute over a dozen copies of dg_cut_air.
float dg_cut_wall(dg_shader_cut cut, dg_cut_hinge hinge, highp usampler2D map, vec3 outwards,
                  float sweep) {
    float x = dg_cut_way(sweep), y = 1.0 - abs(x), square = x * x + y * y, span = DG_CUT_ROCK;
    vec3 way = hinge.axis * x + outwards * y, aside = cross(hinge.axis, way) * DG_CUT_SLICE;
    for (int i = 0; i < 2; i++)
        span = min(span, dg_cut_air(cut, map, way + aside * (float(i) - 0.5)).y);
    float chord = cut.lead * cut.lead * square - hinge.boom * hinge.boom * y * y;
    if (x > 0.0 && hinge.convergence == 0.0) span = min(span, (hinge.boom - cut.lead) / x);
    else if (x > 0.0 && chord > 0.0) span = min(span, (hinge.boom * x - sqrt(chord)) / square);
    return dg_cut_offset(hinge, vec2(x, y) * max(span, 0.0));
}

// Slides a tip by less than a step, to where its two ends are level, or the steps would show as
// teeth. It comes as its sweep, its offset, and what that would be without its ends.
vec2 dg_cut_settle(dg_shader_cut cut, dg_cut_hinge hinge, highp usampler2D map, vec3 outwards,
                   vec3 tip) {
    float pace = 1.0 / float(DG_CUT_STEPS), sweep = tip.x, slide = pace, offset = 0.0, wall = 0.0;
    // One end, then the other, and last of all its middle.
    for (int i = -2 * DG_CUT_HALVINGS; i <= 0; i++) {
        float early = wall, end = i == 0 ? 0.0 : (i & 1) == 0 ? -3.0 : 3.0;
        wall = dg_cut_wall(cut, hinge, map, outwards, sweep + end * pace);
        if (end > 0.0) {
            offset = max(offset, DG_CUT_LEEWAY * min(early, wall));
            slide *= 0.5;
            sweep += wall > early ? slide : -slide;
        }
    }
    offset = min(min(offset, tip.z), wall);
    return offset > tip.y ? vec2(dg_cut_way(sweep), offset) : vec2(dg_cut_way(tip.x), tip.y);
}

vec4 dg_cut_slice(highp sampler2D image, int slice, int row) {
    return texelFetch(image, ivec2(slice & (DG_CUT_SLICES - 1), row), 0);
}

// Keeps a cap's edge near to where the last frame had it, so that it does not jump when a door
// opens or a gap narrows. It can be held out only as far as there is air: `sliver` is the furthest
// way of any width, and its offset.
vec4 dg_cut_linger(vec4 found, vec2 sliver, highp sampler2D edges, int slice, float frames) {
    float most = 0.0;
    for (int i = -2; i <= 2; i++) most = max(most, dg_cut_slice(edges, slice + 2 * i, 0).w);
    // A new image may hold NaN, which must not pass from frame to frame.
    if (frames == 0.0 || !(most > 0.0)) return found;
    float held = min(sliver.y, dg_cut_slice(edges, slice, 0).w - DG_CUT_CLOSING * frames);
    if (held > found.w) return vec4(found.zw, sliver.x, held);
    return vec4(found.xyz, min(found.w, most + DG_CUT_OPENING * frames));
}

// Two tips of a slice, each as a way and an offset: the one before the deepest notch, if any, and
// the summit. Row 0 looks from the camera's side, and row 1 from the other.
//
// A tip must be seven steps wide, from 5 to 9 degrees. So a railing counts as a wall and is cut
// whole, where the air behind its gaps would leave it in shreds.
vec4 dg_shader_cut_search(dg_shader_cut cut, highp usampler2D map, highp sampler2D edges,
                          ivec2 texel) {
    dg_cut_hinge hinge = dg_cut_hinge_of(cut);
    float angle = (float(texel.x) + 0.5) * DG_CUT_SLICE;
    vec3 outwards = hinge.side * cos(angle) + hinge.over * sin(angle);
    // Row 1 serves the window, which must keep a wall that the camera is merely close to.
    if (texel.y == 1) cut.lead = cut.window_lead;
    float pace = (texel.y == 0 ? 1.0 : -1.0) / float(DG_CUT_STEPS);
    vec3 newer = vec3(0.0), older = vec3(0.0), tip = vec3(0.0), summit = vec3(0.0);
    vec2 sliver = vec2(0.0);
    float dip = 0.0, notch = 0.3 * cut.rim / hinge.unit;
    for (int i = 0; i < DG_CUT_STEPS; i++) {
        float sweep = float(texel.y) + float(i) * pace;
        float wall = dg_cut_wall(cut, hinge, map, outwards, sweep);
        if (wall > sliver.y) sliver = vec2(dg_cut_way(sweep), wall);
        vec3 pairs = DG_CUT_LEEWAY * min(vec3(newer.yx, wall), older);
        float inner = min(newer.z, min(pairs.x, pairs.y)), offset = min(inner, pairs.z);
        older = vec3(newer.z, older.xy);
        newer = vec3(wall, newer.xy);
        dip = max(dip, summit.y - offset);
        if (offset > summit.y) {
            if (dip > notch) tip = summit;
            notch = max(notch, dip);
            summit = vec3(sweep - 3.0 * pace, offset, inner);
            dip = 0.0;
        }
    }
    vec4 found = vec4(0.0);
    for (int i = 0; i < 2; i++)
        found = vec4(found.zw, dg_cut_settle(cut, hinge, map, outwards, i == 0 ? tip : summit));
    return texel.y == 0 ? dg_cut_linger(found, sliver, edges, texel.x, cut.frames) : found;
}

// Rounds the tips off across the slices, and only ever inwards. Each row's z and w are their
// offsets at one edge of the slice. Row 0 also has their ways, and row 1 the tip from the far side.
vec4 dg_shader_cut_edges(highp sampler2D search, ivec2 texel) {
    vec4 own = dg_cut_slice(search, texel.x, 0), back = dg_cut_slice(search, texel.x, 1);
    vec2 offsets = own.yw;
    for (int i = -DG_CUT_ROUNDING; i < DG_CUT_ROUNDING; i++) {
        vec4 other = dg_cut_slice(search, texel.x + texel.y + i, 0);
        float away = float(max(i, -1 - i)) / float(DG_CUT_ROUNDING);
        // What is the tip here may be the summit there.
        vec2 theirs = vec2(2.0 * other.z > own.x + own.z ? other.w : other.y, other.w);
        offsets = min(offsets, theirs * inversesqrt(1.0 - away * away));
    }
    return vec4(texel.y == 0 ? own.xz : back.y > 0.0 ? back.xy : back.zw, offsets);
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

// Three distances along a ray, or zeros if it meets no air: its first air, the end of the rim on a
// wall that is partly cut, and its last air before `limit`, or else its first.
vec3 dg_cut_find(dg_shader_cut cut, highp sampler2D edges, vec3 origin, vec3 direction,
                 float limit) {
    dg_cut_hinge hinge = dg_cut_hinge_of(cut);
    vec3 through = origin + direction * hinge.boom - cut.eye.position;
    vec2 aside = vec2(dot(through, hinge.side), dot(through, hinge.over)) + 1e-9;
    float slice = atan(aside.y, aside.x) / DG_CUT_SLICE + float(DG_CUT_SLICES);
    vec4 near = dg_cut_slice(edges, int(slice), 0), far = dg_cut_slice(edges, int(slice), 1);

    vec2 place = vec2(dot(through, hinge.axis), length(aside));
    vec2 heading = vec2(dot(direction, hinge.axis), hinge.convergence * place.y);
    vec3 x = vec3(near.xy, far.x), y = 1.0 - abs(x);
    vec3 at = hinge.boom + (place.x * y - place.y * x) / max(heading.y * x - heading.x * y, 1e-9);

    float offset = dg_cut_offset(hinge, place), rim = cut.rim / hinge.unit;
    vec2 spare = mix(near.zw, far.zw, fract(slice)) - offset;
    // A tip that hardly reaches the ray would leave a splinter standing.
    vec2 first = vec2(spare.x > rim ? at.x : at.y, spare.x > 1.5 * rim ? at.x : at.y);
    float last = max(first.x, at.y < limit ? at.y : 0.0);
    vec3 found = spare.y > 0.0 ? vec3(first, last) : vec3(0.0);
    if (offset < far.y && at.z < limit) found.z = max(found.z, at.z);
    return found;
}

// Two distances along a ray of the view, whose direction is a unit vector. Surfaces nearer than x
// are cut, and at DG_CUT_ROCK the pixel is a cap. What is left nearer than y is a rim.
vec2 dg_shader_cut_start(dg_shader_cut cut, highp usampler2D map, highp sampler2D edges,
                         vec3 origin, vec3 direction) {
    vec2 window = dg_cut_window(cut, origin, direction);
    vec2 radii = vec2(cut.immersed_radius, cut.radius);
    bvec2 inside = lessThan(window.xx, radii);
    bvec2 near = lessThan(window.xx, radii + min(radii, cut.rim));
    // A start short of the near plane would keep no secret, since that plane cuts walls too.
    window.y = max(window.y, cut.window_lead);
    vec3 found = dg_cut_find(cut, edges, origin, direction, window.y);
    found *= step(0.99 * cut.window_lead, found);
    if (near.y && dg_cut_air(cut, map, origin + direction * window.y - cut.eye.position).y > 1.0)
        found.z = window.y;
    if (inside.y && found.z > 0.0) return vec2(found.z, 0.0);
    if (found.x <= 0.0 && window.x >= cut.cap_radius) return vec2(DG_CUT_ROCK, 0.0);

    // By the window, a ray that finds no air has a rim as far as the subject, or the ground.
    float rim = near.y ? (found.z > 0.0 ? found.z : window.y) : near.x ? found.y : 0.0;
    vec3 up = cut.aperture.floor_normal;
    float height = dot(origin - cut.aperture.eye, up) + cut.aperture.floor_offset;
    return vec2(inside.x ? found.x : 0.0, min(rim, height / max(-dot(direction, up), 1e-6)));
}

// The start at a pixel of the subject, which is `distance` away. Its edge may not cover the pixel,
// so a limb that pokes into a wall has rock behind it, and not what lies beyond that wall.
float dg_shader_cut_subject(dg_shader_cut cut, highp usampler2D map, vec3 point, float distance) {
    return dg_cut_air(cut, map, point - cut.eye.position).x > 1.0 ? distance : DG_CUT_ROCK;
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

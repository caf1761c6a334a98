// Temporal anti-aliasing: mixes the jittered picture with the history, followed along the motion.
in vec2 uv;

uniform sampler2D picture, motions, history;
uniform bool aliased;

out vec4 color;

// Brightness apart from hue. In RGB, a box that holds a dark and a light grey holds red too.
const mat3 TO_YCOCG = mat3(0.25, 0.5, -0.25, 0.5, 0.0, 0.5, 0.25, -0.5, -0.25);
const mat3 FROM_YCOCG = mat3(1.0, 1.0, 1.0, 1.0, 0.0, -1.0, -1.0, 1.0, -1.0);

ivec2 beside(int x, int y) {
    return clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), ivec2(view_size) - 1);
}

// That of the nearest surface around, so that an outline moves with what it belongs to; and in z,
// whether that is a cap's outline, which slides over the rock.
vec3 leading_motion() {
    vec4 own = texelFetch(motions, beside(0, 0), 0), nearest = own;
    bool slides = false;
    for (int i = 0; i < 4; i++) {
        vec4 other = texelFetch(motions, beside((i & 1) * 2 - 1, (i & 2) - 1), 0);
        if (other.z < nearest.z) nearest = other;
        slides = slides || (other.w == SHOWS_CAP) != (own.w == SHOWS_CAP);
    }
    return vec3(nearest.xy, slides);
}

vec4 history_tap(float x, float y, float weight) {
    return vec4(textureLod(history, vec2(x, y) / view_size, 0.0).rgb, 1.0) * weight;
}

// Catmull-Rom without its corners. A bilinear tap alone would blur a little more every frame.
vec3 history_at(vec2 pixel) {
    vec2 centre = floor(pixel - 0.5) + 0.5, t = pixel - centre;
    vec2 before = t * (t * (1.0 - 0.5 * t) - 0.5), after = t * t * (0.5 * t - 0.5);
    vec2 middle = 1.0 - before - after;
    vec2 at = centre + t * (0.5 + t * (2.0 - 1.5 * t)) / middle;
    vec4 sum = history_tap(at.x, at.y, middle.x * middle.y) +
               history_tap(centre.x - 1.0, at.y, before.x * middle.y) +
               history_tap(centre.x + 2.0, at.y, after.x * middle.y) +
               history_tap(at.x, centre.y - 1.0, middle.x * before.y) +
               history_tap(at.x, centre.y + 2.0, middle.x * after.y);
    return sum.rgb / sum.a;
}

#ifdef CUT
// The history's alpha notes whether a seen surface or a thing went into its colour. Such a colour
// is used only where one is shown now, so that nothing lingers once it is out of sight.
uniform int private_kinds;

int shown_at(int x, int y) { return int(texelFetch(motions, beside(x, y), 0).w) & private_kinds; }
float as_alpha(int shown) { return 1.0 - float(shown) / 65535.0; }
int from_alpha(float alpha) { return int((1.0 - alpha) * 65535.0 + 0.5); }

vec4 history_texel(ivec2 at) {
    return texelFetch(history, clamp(at, ivec2(0), ivec2(view_size) - 1), 0);
}

// The filtered history if all that it reads is allowed; else the nearest texel; else this frame.
vec4 allowed_history(vec2 pixel, vec4 now) {
    int allowed = 0, held = 0;
    for (int i = 0; i < 9; i++) allowed |= shown_at(i % 3 - 1, i / 3 - 1);
    ivec2 first = ivec2(floor(pixel - 0.5)) - 1;
    for (int i = 0; i < 16; i++) held |= from_alpha(history_texel(first + ivec2(i & 3, i >> 2)).a);
    if ((held & ~allowed) == 0) return vec4(history_at(pixel), as_alpha(allowed));
    vec4 nearest = history_texel(ivec2(pixel));
    return vec4((from_alpha(nearest.a) & ~allowed) == 0 ? nearest.rgb : now.rgb, as_alpha(allowed));
}
#endif

void main() {
    color = vec4(texelFetch(picture, beside(0, 0), 0).rgb, 1.0);
#ifdef CUT
    color.a = as_alpha(shown_at(0, 0));
#endif
    if (aliased || history_weight == 0.0) return;
    vec3 motion = leading_motion();
    vec2 before = gl_FragCoord.xy - motion.xy * vec2(1.0, -1.0);
    if (before != clamp(before, vec2(0.0), view_size)) return;

    // History that looks like nothing nearby has been uncovered or has changed.
    vec3 low = TO_YCOCG * color.rgb, high = low;
    for (int i = 0; i < 9; i++) {
        vec3 other = TO_YCOCG * texelFetch(picture, beside(i % 3 - 1, i / 3 - 1), 0).rgb;
        low = min(low, other);
        high = max(high, other);
    }
#ifdef CUT
    vec4 past = allowed_history(before, color);
#else
    vec4 past = vec4(history_at(before), 1.0);
#endif
    vec3 kept = FROM_YCOCG * clamp(TO_YCOCG * past.rgb, low, high);
    // Fast motion hides rough edges, and would show a long history as blur.
    float weight = min(history_weight, mix(1.0, 0.7 - 0.6 * motion.z, min(length(motion.xy) / 4.0, 1.0)));
    color = vec4(mix(color.rgb, kept, weight), past.a);
}

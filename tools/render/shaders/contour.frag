// Draws the level's creases and outlines, and darkens its corners.
in vec2 uv;

uniform sampler2D level_color, level_geometry, starts;
uniform bool is_open;

out vec4 color;

const int TAPS = 6;
const float REACH = 0.7; // Metres.

vec4 geometry_at(vec2 pixel) { return texelFetch(level_geometry, ivec2(pixel), 0); }

vec2 inside(vec2 pixel) { return clamp(floor(pixel), vec2(0.0), view_size - 1.0) + 0.5; }

float edge_towards(vec2 offset, vec3 position, vec3 normal, float pixel_size) {
    vec2 pixel = inside(gl_FragCoord.xy + offset);
    vec4 other = geometry_at(pixel);
    // The level is also missing behind a limb that pokes into it.
    if (other.w == SKY_DISTANCE)
        return float(!is_open || texelFetch(starts, ivec2(pixel), 0).x < SKY_DISTANCE);
    float gap = abs(dot(view_position(pixel / view_size, other.w) - position, normal));
    return max(1.0 - smoothstep(0.75, 0.95, dot(normal, other.xyz)),
               smoothstep(1.0, 3.0, gap / pixel_size));
}

// The taps turn from pixel to pixel and from frame to frame, and the history averages them.
float occlusion(vec3 position, vec3 normal, float pixel_size) {
    float radius = min(REACH / pixel_size, 0.2 * view_size.y);
    float noise = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))) + noise_phase);
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float angle = 6.2832 * (float(i) + noise) / float(TAPS);
        float along = fract(0.618 * float(i) + 3.0 * noise) * 0.8 + 0.2;
        vec2 pixel = inside(gl_FragCoord.xy + radius * along * vec2(cos(angle), sin(angle)));
        vec3 to = view_position(pixel / view_size, min(geometry_at(pixel).w, 1e6)) - position;
        float span = length(to) + 1e-3;
        sum += max(dot(to, normal) / span - 0.1, 0.0) * (1.0 - smoothstep(REACH, 2.0 * REACH, span));
    }
    return sum / float(TAPS);
}

void main() {
    color = texelFetch(level_color, ivec2(gl_FragCoord.xy), 0);
    vec4 here = geometry_at(gl_FragCoord.xy);
    if (here.w == SKY_DISTANCE) return;
    vec3 position = view_position(uv, here.w);
    float pixel_size = 2.0 * (is_orthographic() ? 1.0 : here.w) / (raster_from_view[1][1] * view_size.y);
    float edge = max(edge_towards(vec2(1.0, 0.0), position, here.xyz, pixel_size),
                     edge_towards(vec2(0.0, 1.0), position, here.xyz, pixel_size));
    color.rgb *= (1.0 - 0.3 * edge) * (1.0 - 0.6 * occlusion(position, here.xyz, pixel_size));
}

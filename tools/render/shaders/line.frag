in vec4 paint, clip;
in float ahead;

uniform sampler2D motions;

out vec4 color;

void main() {
    vec2 pixel = clamp((clip.xy / clip.w * 0.5 + 0.5) * view_size, vec2(0.0), view_size - 1.0);
    bool hidden = ahead > texelFetch(motions, ivec2(pixel), 0).z * 1.02;
    color = vec4(paint.rgb, hidden ? 0.3 * paint.a : paint.a);
}

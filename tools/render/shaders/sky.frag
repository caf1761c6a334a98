in vec2 uv;

layout(location = 0) out vec4 color;
layout(location = 1) out vec4 motion;
layout(location = 2) out vec4 geometry;

void main() {
    // An orthographic view has one direction, and gets a backdrop instead.
    float height = uv.y * 0.5;
    vec2 moved = vec2(0.0);
    if (!is_orthographic()) {
        vec4 direction = vec4(normalize(view_position(uv, 1.0)) * mat3(view_from_world), 0.0);
        height = direction.y;
        moved = pixels_moved(clip_from_world * direction, previous_clip_from_world * direction);
    }
    vec3 pole = height > 0.0 ? vec3(0.13, 0.32, 0.72) : vec3(0.20, 0.26, 0.34);
    color = vec4(to_display(mix(pole, HORIZON, exp(-3.5 * abs(height)))), 1.0);
    motion = vec4(moved, SKY_DISTANCE, 0.0);
    geometry = vec4(0.0, 0.0, 1.0, SKY_DISTANCE);
}

layout(location = 0) in vec3 position;

uniform mat4 world_from_model;

out vec3 world_position;

void main() {
    vec4 world = world_from_model * vec4(position, 1.0);
    world_position = world.xyz;
    gl_Position = raster_from_view * (view_from_world * world);
    // A wall beyond the far plane must be counted too.
    gl_Position.z = 0.5 * gl_Position.w;
}

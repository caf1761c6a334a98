layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 color;

uniform mat4 world_from_model, previous_world_from_model;

out vec3 model_position, world_position, world_normal, seen_position;
out vec4 paint, clip, previous_clip;
flat out uint surface;

void main() {
    vec4 world = world_from_model * vec4(position, 1.0);
    vec4 seen = view_from_world * world;
    model_position = position;
    world_position = world.xyz;
    world_normal = transpose(inverse(mat3(world_from_model))) * normal;
    seen_position = seen.xyz;
    paint = color;
    surface = uint(color.a);
    clip = clip_from_world * world;
    previous_clip = previous_clip_from_world * (previous_world_from_model * vec4(position, 1.0));
    gl_Position = raster_from_view * seen;
}

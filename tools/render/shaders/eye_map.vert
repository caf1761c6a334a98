layout(location = 0) in vec3 position;
layout(location = 2) in vec4 color;

uniform mat4 world_from_model;
uniform int face;
uniform bool for_lamp;

out vec3 world_position;
flat out uint surface;

void main() {
    world_position = (world_from_model * vec4(position, 1.0)).xyz;
    surface = uint(color.a);
    if (for_lamp)
        gl_Position = dg_shader_eye_clip(lamp, face, world_position);
    else
        gl_Position = dg_shader_eye_clip(cut.eye, face, world_position);
}

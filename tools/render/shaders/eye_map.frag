in vec3 world_position;
flat in uint surface;

uniform int face;
uniform bool for_lamp;

out uvec2 texel;

void main() {
    if (for_lamp)
        texel = dg_shader_eye_texel(lamp, face, world_position, surface);
    else
        texel = dg_shader_eye_texel(cut.eye, face, world_position, surface);
}

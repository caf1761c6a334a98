// Leaves the stencil to count the walls that a pixel's ray crosses after it leaves the aperture.
in vec3 world_position;

uniform float known_share;

void main() {
    if (!is_known_at(gl_FragCoord.xy, known_share)) discard;
    if (dg_shader_cut_distance(aperture, world_position) < 0.0) discard;
}

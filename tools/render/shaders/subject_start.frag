// Nothing in front of the subject is kept, even where a foot is in a stair.
in vec3 world_position, seen_position;

out vec2 start;

void main() {
    start = vec2(dg_shader_cut_subject(cut, eye_map, world_position, -seen_position.z), 0.0);
}

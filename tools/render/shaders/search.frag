// A coarse search for air along each ray.
in vec2 uv;

out vec4 found;

void main() {
    ray through = ray_at(uv);
    found = dg_shader_cut_search(cut, eye_map, through.origin, through.direction);
}

// How far ahead each pixel's picture starts, and its rim ends.
in vec2 uv;

uniform sampler2D search;

out vec2 start;

void main() {
    ray through = ray_at(uv);
    start = through.ahead *
            dg_shader_cut_start(cut, eye_map, search, uv, through.origin, through.direction);
}

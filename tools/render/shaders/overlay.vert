layout(location = 0) in vec3 position;
layout(location = 2) in vec4 color;

uniform vec2 frame_size;

out vec4 paint;

void main() {
    paint = color;
    gl_Position = vec4((position.xy / frame_size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}

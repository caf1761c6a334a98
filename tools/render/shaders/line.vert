layout(location = 0) in vec3 position;
layout(location = 2) in vec4 color;

out vec4 paint, clip;
out float ahead;

void main() {
    paint = color;
    ahead = -(view_from_world * vec4(position, 1.0)).z;
    clip = clip_from_world * vec4(position, 1.0);
    gl_Position = clip;
}

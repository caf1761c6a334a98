// Nothing in front of the subject is kept, even where a foot is in a stair. It covers the pixel.
in vec3 seen_position;

out vec2 start;

void main() { start = vec2(-seen_position.z, 0.0); }

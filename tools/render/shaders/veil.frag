// What is drawn where nothing is known. It takes the sky's place.
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 motion;
layout(location = 2) out vec4 geometry;

void main() {
    color = vec4(VEIL, 1.0);
    motion = vec4(0.0, 0.0, SKY_DISTANCE, 0.0);
    geometry = vec4(0.0, 0.0, 1.0, SKY_DISTANCE);
}

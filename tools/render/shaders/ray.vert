// One triangle that covers the view, with each pixel's ray in the world.
uniform bool symmetric_depth;

out vec2 uv;
// `way` goes one unit ahead of the eye.
out vec3 origin, way;
// Just behind the subject.
flat out float cap_depth;

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
    vec3 start = view_position(uv, 0.0);
    origin = (start - view_from_world[3].xyz) * mat3(view_from_world);
    way = (view_position(uv, 1.0) - start) * mat3(view_from_world);

    vec3 behind = cut.aperture.hull + cut.aperture.far_normal * cut.aperture.hull_radius;
    vec4 raster = raster_from_view * (view_from_world * vec4(behind, 1.0));
    float depth = raster.z / max(raster.w, 1e-6);
    cap_depth = clamp(symmetric_depth ? 0.5 + 0.5 * depth : depth, 1e-6, 1.0 - 1e-6);
}

// A proxy's depth and number, for a face of the eye map or for the subject's image.

#include "packing.gdshaderinc"

uniform float surface;
#ifdef HAS_HOLES
// The alpha test of the material that it stands for.
uniform sampler2D holes : hint_default_white, repeat_enable;
uniform vec4 holes_placing;
uniform float holes_threshold;
#endif

void fragment() {
#ifdef HAS_HOLES
	if (texture(holes, UV * holes_placing.xy + holes_placing.zw).a < holes_threshold) discard;
#endif
	FOG = vec4(dolly_pack(-VERTEX.z, surface, OUTPUT_IS_SRGB), 1.0);
}

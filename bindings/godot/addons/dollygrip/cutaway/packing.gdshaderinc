// A 3D viewport is sure to keep only 8 bits a channel. Red and green hold the logarithm of a depth
// from 1/64 m to 1,024 m, and blue a surface's number. Black is empty.

// The linear colour that is stored as those bytes. Write it to FOG, since the Compatibility
// renderer puts ALBEDO through a rough sRGB curve that its output does not undo.
vec3 dolly_pack(float depth, float surface, bool is_compatibility) {
	float code = clamp(ceil((10.0 - log2(depth)) * 4096.0), 1.0, 65535.0);
	vec3 stored = vec3(floor(code / 256.0), mod(code, 256.0), surface) / 255.0;
	vec3 curved = pow((stored + 0.055) / 1.055, vec3(2.4));
	return is_compatibility ? curved : mix(stored / 12.92, curved, step(0.04045, stored));
}

// As a texel of an RG32UI eye map. The depth was rounded towards the eye, which shows less.
uvec2 dolly_unpack(vec4 texel) {
	vec3 bytes = round(texel.rgb * 255.0);
	float code = bytes.r * 256.0 + bytes.g;
	float depth = code == 0.0 ? 1e30 : exp2(10.0 - code / 4096.0);
	return uvec2(floatBitsToUint(depth), uint(bytes.b));
}

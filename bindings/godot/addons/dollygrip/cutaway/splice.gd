@tool
extends RefCounted
## Writes cutaway.gdshaderinc into a copy of a game's own shader.

const Passes := preload("passes.gd")
const INCLUDE := preload("cutaway.gdshaderinc")

static var _comment := RegEx.create_from_string(r'("[^"\n]*")|//.*|/\*[\s\S]*?\*/')
static var _include := RegEx.create_from_string(r'#include\s*"(?!res://|uid://)')
static var _type := RegEx.create_from_string(r"shader_type\s+spatial\s*;")
static var _unshaded := RegEx.create_from_string(r"render_mode[^;]*\bunshaded\b")
## Such a shader is of a quad over the screen, which is in no room.
static var _sets_position := RegEx.create_from_string(r"\bPOSITION\s*=")
## The whole of fragment() but its last brace.
static var _fragment := RegEx.create_from_string(
		r"(void\s+fragment\s*\(\s*\)\s*\{((?:[^{}]++|\{(?2)\})*+))\}")


## The shader itself if it has the cut already or needs none, or if fragment() may be elsewhere.
static func with_cut(own: Shader) -> Shader:
	var code := _comment.sub(own.code, "$1", true)
	var has_fragment := _fragment.search(code) != null
	if has_cut(own) or not _type.search(code) or _sets_position.search(code):
		return own
	if "#include" in code and not has_fragment:
		return own
	# A copy has no folder for a relative path to start from.
	code = _include.sub(code, '#include "%s/' % own.resource_path.get_base_dir(), true)
	code = _type.sub(code, '$0\n#include "%s"\n' % INCLUDE.resource_path)
	code += "" if has_fragment else "\nvoid fragment() {}"
	var ending := "DOLLY_CUTAWAY_UNSHADED" if _unshaded.search(code) else "DOLLY_CUTAWAY"
	var made := Passes.get_shader(_fragment.sub(code, "$1\n%s\n}" % ending, true))
	for uniform: Dictionary in own.get_shader_uniform_list():
		var texture := own.get_default_texture_parameter(uniform["name"])
		if texture:
			made.set_default_texture_parameter(uniform["name"], texture)
	return made


static func has_cut(shader: Shader) -> bool:
	if "cutaway.gdshaderinc" in shader.code:
		return true
	var is_ours := func(uniform: Dictionary) -> bool: return uniform["name"] == "dolly_surface"
	return shader.get_shader_uniform_list().any(is_ours)

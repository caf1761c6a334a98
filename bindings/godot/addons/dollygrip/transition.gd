@tool
class_name DollyTransition
extends Resource
## How the camera goes from one shot to another.

enum Easing { SMOOTH, SMOOTHER, LINEAR, IN, OUT }
enum Way {
	FRAMED,  ## Moves the subject steadily across the screen.
	STRAIGHT,  ## A straight line, and the shortest turn.
	AROUND,  ## Circles the subject.
}

## 0 is a cut.
@export_range(0.0, 10.0, 0.01, "or_greater", "suffix:s") var duration := 0.5
@export var easing := Easing.SMOOTH
## Whichever it is, the camera finds its own way round walls.
@export var way := Way.FRAMED

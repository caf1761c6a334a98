/// @file
/// The whole core library. Rig files are a separate library, in rigfile.h.
#ifndef DOLLYGRIP_H
#define DOLLYGRIP_H

#include "aim.h"
#include "allocator.h"
#include "api.h"
#include "capture.h"
#include "chooser.h"
#include "clock.h"
#include "collision.h"
#include "comfort.h"
#include "curve.h"
#include "damping.h"
#include "director.h"
#include "effects.h"
#include "fields.h"
#include "flight.h"
#include "framing.h"
#include "lens.h"
#include "noise.h"
#include "record.h"
#include "rig.h"
#include "sample.h"
#include "scene.h"
#include "shake.h"
#include "shooting.h"
#include "shots.h"
#include "space.h"
#include "status.h"
#include "target.h"
#include "transition.h"
#include "vector.h"
#include "visibility.h"
#include "world.h"
#include "zones.h"

#endif

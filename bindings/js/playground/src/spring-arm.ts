// The textbook camera: one sphere swept from the pivot to where the rig wants the eye, stopping at
// the first contact. It has the rig's pivot, lens, sphere and fade, so only the boom differs.
import { createHit, createSample, type RigDef, type Sample, type World } from "dollygrip";
import { MathUtils, Vector3 } from "three";

export function springArm(ours: Sample, { fade }: RigDef, world: World): Sample {
  const { pose, lens } = ours.blend.to;
  const hit = createHit();
  const result = world.sweep(
    { from: ours.pivot, to: pose.position, radius: ours.guardRadius },
    hit,
  );
  const free = result === "hit" ? hit.fraction : Number(result === "clear");
  const position = new Vector3().copy(ours.pivot).lerp(pose.position, free);
  const distance = position.distanceTo(ours.pivot);
  return {
    ...ours,
    position,
    rotation: pose.rotation,
    lens,
    distance,
    subjectFade: 1 - MathUtils.smoothstep(distance, fade.subjectEnd, fade.subjectStart),
    cutaway: createSample().cutaway,
  };
}

// The textbook camera: one sphere swept from the player to where the rig wants the eye, stopping at
// the first contact. It has the rig's direction, lens, sphere and fade, so only the boom differs.
import { createHit, createSample, type RigDef, type Sample, type World } from "dollygrip";
import { MathUtils, Vector3 } from "three";

const BOOMS = ["orbit", "follow", "chase", "group", "lock-on", "dialogue"];

/** Whether the rig hangs from the player and avoids walls, as a spring arm does. */
export const hasBoom = ({ recipe, collision }: RigDef): boolean =>
  collision.enabled && BOOMS.includes(recipe);

export function springArm(ours: Sample, { fade }: RigDef, world: World): Sample {
  const { pose, lens } = ours.blend.to;
  const hit = createHit();
  // Along this line the player keeps one place in the picture, which is not so from the pivot.
  const arm = { from: ours.followed, to: pose.position, radius: ours.guardRadius };
  const result = world.sweep(arm, hit);
  const free = result === "hit" ? hit.fraction : Number(result === "clear");
  const position = new Vector3().copy(arm.from).lerp(arm.to, free);
  const length = position.distanceTo(arm.from);
  return {
    ...ours,
    position,
    rotation: pose.rotation,
    lens,
    distance: position.distanceTo(ours.pivot),
    subjectFade: 1 - MathUtils.smoothstep(length, fade.subjectEnd, fade.subjectStart),
    cutaway: createSample().cutaway,
  };
}

// Which fields the panel puts first, and the everyday words that find a field.
import { type Field, type FieldName, fields, type Recipe, type RigDef } from "dollygrip";

export const ESSENTIALS = "essentials";

const FOLLOWING: FieldName[] = ["follow.pivot_height", "follow.half_life", "lens.fov_y"];

const FIRST_FIELDS: Partial<Record<Recipe, FieldName[]>> = {
  orbit: [
    "orbit.distance",
    "orbit.shoulder",
    ...FOLLOWING,
    "aim.mouse_sensitivity",
    "collision.release_half_life",
  ],
  "first-person": [...FOLLOWING, "aim.mouse_sensitivity", "noise.bob_height"],
  follow: ["trail.offset", ...FOLLOWING, "follow.max_lag", "look_ahead.time"],
  chase: [
    "chase.distance",
    "chase.height",
    ...FOLLOWING,
    "follow.turn_half_life",
    "chase.fov_gain",
  ],
  flight: [
    "flight.speed",
    "flight.move_half_life",
    "flight.coast_half_life",
    "flight.mouse_sensitivity",
    "lens.fov_y",
  ],
  group: ["group.pitch", "group.padding", "group.distance_min", "group.tighten_half_life"],
  "lock-on": ["orbit.distance", ...FOLLOWING, "lock_on.half_life", "lock_on.max_yaw_speed"],
  planar: [
    "lens.height",
    "framing.half_life",
    "framing.dead_width",
    "framing.dead_height",
    "look_ahead.time",
    "planar.focus_distance",
  ],
  strategy: [
    "strategy.distance",
    "strategy.pitch_near",
    "strategy.pitch_far",
    "strategy.pan_speed_near",
    "strategy.pan_half_life",
    "lens.fov_y",
  ],
  viewer: ["viewer.distance", "viewer.half_life", "viewer.mouse_sensitivity", "lens.fov_y"],
  dialogue: ["dialogue.shot", "dialogue.distance", "dialogue.half_life", "lens.fov_y"],
};

export const groupOf = ({ name }: Field): string =>
  name.includes(".") ? name.replace(/\..*/, "") : "rig";

/** Every field once, under the title of its section. `base` is the preset that `rig` began as. */
export function sectionsOf({ recipe }: RigDef, base: RigDef): Map<string, Field[]> {
  const first = [...(FIRST_FIELDS[recipe] ?? FOLLOWING)];
  if (base.cutaway.enabled) first.push("aperture.padding", "aperture.open_time");
  if (base.assist.drift > 0) first.push("assist.drift", "assist.room");
  if (base.flight.tether > 0) first.push("flight.tether");
  const essentials = first.flatMap((name) => fields.filter((field) => field.name === name));
  const sections = new Map([[ESSENTIALS, essentials]]);
  const rest = fields.filter((field) => !essentials.includes(field));
  const own = rest.filter((field) => groupOf(field) === recipe.replace("-", "_"));
  for (const group of [...own, ...essentials, ...rest].map(groupOf)) {
    const members = rest.filter((field) => groupOf(field) === group);
    sections.set(group, members);
  }
  return sections;
}

const EVERYDAY_WORDS: [RegExp, string][] = [
  [/half_life|damping/, "lag smoothing smoothness damping delay lazy stiffness lerp easing"],
  [/fov/, "field of view zoom"],
  [/^(orbit|chase|group|strategy|viewer)\.distance|^trail\.offset/, "boom spring arm length zoom"],
  [/^noise\./, "shake handheld"],
  [/^(collision|anticipation|bend|steering)\./, "walls collision clipping"],
  [/^(visibility|fade|cutaway)\./, "occlusion"],
  [/sensitivity|stick_\w+_speed/, "sensitivity look turn speed"],
  [/shoulder|pivot_/, "offset"],
  [/dead_/, "deadzone dead zone"],
  [/^look_ahead\./, "lookahead lead"],
];

/** Whether each word of the query starts a word of the field's name, help or everyday words. */
export function matches(field: Field, query: string): boolean {
  const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const everyday = EVERYDAY_WORDS.filter(([names]) => names.test(field.name));
  const known = wordsOf(
    [field.name, ...field.path, field.help, ...everyday.map(([, words]) => words)].join(" "),
  );
  return wordsOf(query).every((term) => known.some((word) => word.startsWith(term)));
}

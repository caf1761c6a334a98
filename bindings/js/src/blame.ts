// Finds the field at fault in a call that has failed, where the core names none.
import {
  EYE_FACES,
  EYE_MAX_FACE_SIZE,
  EYE_MIN_FACE_SIZE,
  MAX_SPLIT,
  STRATEGY_BOOKMARKS,
} from "./generated/layout.js";
import { Handle } from "./memory.js";
import { joined } from "./values.js";
import type { View } from "./view.js";

export interface Blame {
  field: string;
  message: string;
}

type Rule = [name: RegExp, holds: (value: number) => boolean, demand: string];

const between = (name: RegExp, least: number, most: number): Rule => [
  name,
  (value) => value >= least && value <= most,
  `lie between ${least} and ${most}`,
];

/** What every call asks of a number of this name. */
const RULES: Rule[] = [
  [/^/, Number.isFinite, "be finite"],
  [/\b(dt|\w+Dt|elapsed|halfLife|radius|horizon)$/, (value) => value >= 0, "not be negative"],
  [
    /\b(viewport|area)\.(width|height)$|^(aspect|period|focalLength|sensorSize)$/,
    (value) => value > 0,
    "be positive",
  ],
  [/^fov[XY]?$/, (value) => value > 0 && value < Math.PI, "be in radians, between 0 and π"],
  between(/\bunitsPerMeter$/, 1e-6, 1e6),
  between(/^slot$/, 0, STRATEGY_BOOKMARKS - 1),
  between(/^count$/, 1, MAX_SPLIT),
  between(/^face$/, 0, EYE_FACES - 1),
  between(/^faceSize$/, EYE_MIN_FACE_SIZE, EYE_MAX_FACE_SIZE),
];

/** The members that make no sense as zero, which is what they are when left out. */
const NEEDED: [name: RegExp, members: string[]][] = [
  [/\bspace$/, ["right", "up", "forward", "unitsPerMeter"]],
  [/\b(viewport|area)$/, ["width", "height"]],
];

const DEPTH = 4;

function blameNumber(value: number, field: string): Blame | undefined {
  const broken = RULES.find(([name, holds]) => name.test(field) && !holds(value));
  return broken && { field, message: `${field} is ${value}; it must ${broken[2]}` };
}

type Members = Record<string, unknown>;

const lengthOf = ({ x, y, z, w = 0 }: Members) => Math.hypot(...[x, y, z, w].map(Number));

/** A quaternion of zeroes stands for no rotation. */
const isRotation = (value: Members) =>
  lengthOf(value) === 0 || Math.abs(lengthOf(value) - 1) <= 0.01;

const hasThreeAxes = ({ right, up, forward }: Members) =>
  new Set([right, up, forward].map((axis) => String(axis).at(-1))).size === 3;

/** What every call asks of an object of this name. */
const SHAPES: [name: RegExp, holds: (value: Members) => boolean, demand: string][] = [
  [/\bspace$/, hasThreeAxes, "have three different axes for right, up and forward"],
  [/\brotation$/, (value) => !("w" in value) || isRotation(value), "be a unit quaternion"],
  [/^direction$/, (value) => lengthOf(value) > 0, "not be zero"],
];

function blameObject(value: Members, field: string): Blame | undefined {
  const needed = NEEDED.find(([name]) => name.test(field))?.[1] ?? [];
  const missing = needed.find((key) => value[key] === undefined || value[key] === null);
  if (missing) {
    const member = joined(field, missing);
    return { field: member, message: `${member} is missing; ${field} needs ${needed.join(", ")}` };
  }
  const broken = SHAPES.find(([name, holds]) => name.test(field) && !holds(value));
  return broken && { field, message: `${field} must ${broken[2]}` };
}

const isUnsetView = (value: unknown): boolean =>
  value instanceof Handle && value.kind === "View" && (value as View).state.viewport.height === 0;

/** The first thing in an argument that no call would accept. */
export function blame(value: unknown, field: string, depth = DEPTH): Blame | undefined {
  if (typeof value === "number") return blameNumber(value, field);
  if (field === "viewport" && value === undefined) return { field, message: "viewport is missing" };
  if (isUnsetView(value) && field !== "out") {
    return { field, message: `${field} is a View that has not been set` };
  }
  if (typeof value !== "object" || !value || value instanceof Handle || depth === 0)
    return undefined;
  for (const [key, inner] of Object.entries(value)) {
    if (key === "scene") continue;
    const name = Array.isArray(value) ? `[${key}]` : key;
    const found = blame(inner, joined(field, name), depth - 1);
    if (found) return found;
  }
  return blameObject(value as Members, field);
}

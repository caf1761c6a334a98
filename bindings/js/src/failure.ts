// Turns a status into an exception that names the field.
import { DollygripError } from "./error.js";
import { newErrorReport, readErrorReport } from "./generated/codecs.js";
import * as layout from "./generated/layout.js";
import type { ErrorReport } from "./generated/types.js";
import { Handle, readText, scratch } from "./memory.js";
import { joined } from "./values.js";

type Cause = Partial<ErrorReport> | undefined;

export const reported = (address: number): Cause => readErrorReport(address, newErrorReport());

export const said = (address: number): Cause => ({ message: readText(address) });

/** What is wrong with a control itself, if anything. */
export function invalid(
  validate: (control: number, error: number) => number,
  control: number,
): Cause {
  const error = scratch(layout.ErrorReport.sizeof);
  return validate(control, error) ? reported(error) : undefined;
}

/** No call accepts a negative value for any of these. */
const DURATION = /(^|\.)(dt|elapsed|halfLife)$/;

/** The first number that no call would accept, for the calls that give no reason of their own. */
function findBadNumber(value: unknown, field: string, depth: number): Cause {
  if (typeof value === "number" && !Number.isFinite(value)) {
    return { field, message: `${field} is ${value}; it must be finite` };
  }
  if (typeof value === "number" && value < 0 && DURATION.test(field)) {
    return { field, message: `${field} is ${value}; it must not be negative` };
  }
  if (typeof value !== "object" || !value || value instanceof Handle || depth === 0)
    return undefined;
  for (const [key, inner] of Object.entries(value)) {
    if (key === "scene") continue;
    const name = Array.isArray(value) ? `[${key}]` : key;
    const found = findBadNumber(inner, joined(field, name), depth - 1);
    if (found) return found;
  }
  return undefined;
}

/** Respells C's names as properties, except where they are quoted from the game. */
const respelled = (text: string): string =>
  text
    .replace(/\bdg_2d_(\w+)/g, "$1_2d")
    .replace(/'[^' ]*'|(?<=[a-z])_([a-z\d])/g, (all, letter) => letter?.toUpperCase() ?? all);

export function failure(
  code: number,
  call: string,
  cause: Cause,
  given: [string, unknown][],
): DollygripError {
  const status = layout.StatusWords.word(code) as DollygripError["status"];
  let { message = "", field = "" } = cause ?? {};
  // A rig file's faults keep the file's spelling.
  if (!/Parse$|Text$/.test(call)) [message, field] = [respelled(message), respelled(field)];
  if (!field && status === "argument") {
    const found = given.map(([name, value]) => findBadNumber(value, name, 4)).find(Boolean);
    message = found?.message ?? message;
    field = found?.field ?? "";
  }
  if (!message) {
    const shown = given
      .filter(([, value]) => !(value instanceof Handle) && value !== undefined)
      .map(([name, value]) => (typeof value === "object" ? name : `${name} = ${value}`));
    const problem =
      status === "argument"
        ? "an argument is missing or out of range"
        : status.replaceAll("-", " ");
    message = `${call}(${shown.filter(Boolean).join(", ")}): ${problem}`;
  }
  return new DollygripError(status, message, field, cause?.line, cause?.column);
}

// Turns a status into an exception that names the field.
import { blame } from "./blame.js";
import { DollygripError } from "./error.js";
import { newErrorReport, readErrorReport } from "./generated/codecs.js";
import * as layout from "./generated/layout.js";
import type { ErrorReport } from "./generated/types.js";
import { Handle, readText, scratch } from "./memory.js";
import { checkKeys } from "./values.js";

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

/** Respells C's names as properties, except where they are quoted from the game. */
const respelled = (text: string): string =>
  text
    .replace(/\bdg_2d_(\w+)/g, "$1_2d")
    .replace(/'[^' ]*'|(?<=[a-z])_([a-z\d])/g, (all, letter) => letter?.toUpperCase() ?? all);

/** An argument's name and value, and for a frame, the keys that it may have. */
type Given = [name: string, value: unknown, keys?: readonly string[]];

/** These say that something was wrong with an argument, rather than with the game's state. */
const REFUSALS: readonly string[] = ["argument", "not-found", "duplicate", "stale"];

/** The member of a frame that one of the director's messages is about. */
const memberIn = (message: string): string =>
  /^the frame's (\w+)/.exec(message)?.[1] ?? (/\btargets?\b/.test(message) ? "targets" : "");

export function failure(code: number, call: string, cause: Cause, all: Given[]): DollygripError {
  const status = layout.StatusWords.word(code) as DollygripError["status"];
  const given = all.filter(([, value]) => !(value instanceof Handle) && value !== undefined);
  // A misspelt member explains a failure better than the lack of the right one does.
  for (const [, value, keys] of given) if (keys && value) checkKeys(value, keys);
  let { message = "", field = "" } = cause ?? {};
  // A rig file's faults keep the file's spelling.
  if (!/Parse$|Text$/.test(call)) [message, field] = [respelled(message), respelled(field)];
  if (!field && status === "argument") {
    const found = all.map(([name, value]) => blame(value, name)).find(Boolean);
    message = found?.message ?? message;
    field = found?.field ?? memberIn(message);
  }
  // A call that looks something up takes its id first.
  const isLookUp = status === "not-found" && typeof given[0]?.[1] !== "object";
  if (!field && (isLookUp || (given.length === 1 && REFUSALS.includes(status)))) {
    field = given[0]?.[0] ?? "";
  }
  if (!message) {
    const shown = given.map(([name, value]) =>
      typeof value === "object" ? name : `${name} = ${value}`,
    );
    const problem =
      status === "argument"
        ? `${field || "an argument"} is missing or out of range`
        : status.replaceAll("-", " ");
    message = `${call}(${shown.filter(Boolean).join(", ")}): ${problem}`;
  }
  return new DollygripError(status, message, field, cause?.line, cause?.column);
}

// Turns the core's last error into an exception.
import { DollygripError } from "./error.js";
import { newErrorReport, readErrorReport } from "./generated/codecs.js";
import { wasm } from "./memory.js";
import { checkKeys } from "./values.js";

/** Respells C's names as properties, except where they are quoted from the game. */
const respelled = (text: string): string =>
  text
    .replace(/\bdg_2d_(\w+)/g, "$1_2d")
    .replace(/'[^' ]*'|(?<=[a-z])_([a-z\d])/g, (all, letter) => letter?.toUpperCase() ?? all);

const lastError = (spell: (text: string) => string): DollygripError => {
  const { status, message, field, line, column } = readErrorReport(
    wasm.dg_last_error(),
    newErrorReport(),
  );
  const failed = status as DollygripError["status"];
  return new DollygripError(failed, spell(message), spell(field), line, column);
};

export const failure = (): DollygripError => lastError(respelled);

/** A fault in a rig file keeps the file's spelling. */
export const textFailure = (): DollygripError => lastError(String);

/** A misspelt member of a frame explains a failure better than the lack of the right one does. */
export function frameFailure(frame: unknown, keys: readonly string[]): DollygripError {
  if (frame) checkKeys(frame, keys);
  return failure();
}

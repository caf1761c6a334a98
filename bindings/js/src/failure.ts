// Turns the core's last error into an exception.
import { DollygripError } from "./error.js";
import { newErrorReport, readErrorReport } from "./generated/codecs.js";
import { entryPoint, wasm } from "./memory.js";
import { checkKeys } from "./values.js";

/** Respells C's names as properties, except where they are quoted from the game. */
const respelled = (text: string): string =>
  text
    .replace(/\bdg_2d_(\w+)/g, "$1_2d")
    .replace(/'[^' ]*'|(?<=[a-z])_([a-z\d])/g, (all, letter) => letter?.toUpperCase() ?? all);

/** For a feature that the loaded module, a slim one, leaves out. */
export function lacking(feature: string): DollygripError {
  const name = feature.replaceAll("_", "-");
  const message = `the feature "${name}" is not in ${entryPoint}; import init from "dollygrip" instead`;
  return new DollygripError("not-found", message, "features");
}

const lastError = (spell: (text: string) => string): DollygripError => {
  const { status, message, field, line, column } = readErrorReport(
    wasm.dg_last_error(),
    newErrorReport(),
  );
  const feature = field === "features" && /dg_feature_(\w+)/.exec(message)?.[1];
  if (feature) return lacking(feature);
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

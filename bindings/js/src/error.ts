import type { Status } from "./generated/types.js";

/** Why a call failed. Nothing was changed. */
export class DollygripError extends Error {
  override readonly name = "DollygripError";

  constructor(
    readonly status: Exclude<Status, "ok">,
    message: string,
    /** The field at fault, such as "lens.fovY" or "targets[0].position.x", or "". */
    readonly field = "",
    /** The place in a rig file, counted from 1; 0 when the cause is not in a file. */
    readonly line = 0,
    readonly column = 0,
  ) {
    super(message);
  }
}

// Some parts need a newer three.js than the package as a whole.
import { REVISION } from "three";
import { DollygripError } from "../error.js";

export function checkRevision(oldest: number, part: string): void {
  if (Number.parseInt(REVISION, 10) >= oldest) return;
  const message = `three.js r${REVISION} is too old for ${part}, which needs r${oldest} or newer`;
  throw new DollygripError("argument", message);
}

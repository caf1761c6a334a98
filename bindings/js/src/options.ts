// Catches a misspelt option, which plain JavaScript would pass over in silence.
import { checkKeys, within } from "./values.js";

/** Makes the check for one type of options. The compiler sees that `names` has them all. */
export function optionsCheck<Options extends object>(
  names: Record<keyof Options, true>,
): (options: Options) => void {
  const keys = Object.keys(names);
  return (options) => checkKeys(options, keys);
}

/** Runs a check, and lays its fault on a field. */
export function inField(field: string, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw within(error, field);
  }
}

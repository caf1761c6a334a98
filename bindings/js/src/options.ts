// Catches a misspelt option, which plain JavaScript would pass over in silence.
import { checkKeys, refuse, within } from "./values.js";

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

/** Refuses another library's object unless it has a member by which its type is known. */
export function checkHas(field: string, value: unknown, member: string, expected: string): void {
  if (member in Object(value)) return;
  try {
    refuse(value, expected);
  } catch (error) {
    throw within(error, field);
  }
}

// A rig of the menu as text, which is how both the browser's storage and a link hold it.
import { presets, type RigDef, RigFile } from "dollygrip";
import { rigAsYaml } from "./exporting.js";
import { Tuning } from "./tuning.js";

export interface RigChoice {
  tuning: Tuning;
  /** The file that it came from, if that has paths or sequences. */
  rails?: RigFile | undefined;
}

export const writeChoice = ({ tuning, rails }: RigChoice): string =>
  JSON.stringify({ preset: tuning.presetName, rig: rigAsYaml(tuning), rails: rails?.write() });

export function readChoice(text: string): RigChoice {
  const { preset, rig, rails } = JSON.parse(text);
  if (!presets.includes(preset)) throw new Error(`there is no preset called '${preset}'`);
  const file = new RigFile(String(rig), { label: "its rig" });
  const tuning = new Tuning(preset, file.rigs()[0] as RigDef);
  file.dispose();
  return { tuning, rails: rails && new RigFile(rails, { label: "its paths" }) };
}

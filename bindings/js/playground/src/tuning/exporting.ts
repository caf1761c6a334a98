// The dialog that shows the rig as a file or as code.
import { getFieldText } from "dollygrip";
import { byId, copy, download, press, say } from "../page.js";
import { rigAsC } from "./export-c.js";
import type { Tuning } from "./tuning.js";

/** The preset and what differs from it, spelt by the library's own writer. */
export function rigAsYaml(tuning: Tuning): string {
  const { rig, presetName } = tuning;
  const key = rig.name === presetName ? rig.name : JSON.stringify(rig.name);
  const lines = tuning
    .exactChanges()
    .map(({ name }) => `    ${name}: ${getFieldText(rig, name)}\n`);
  return `version: 1\nspace: {} # Y up, in metres\nrigs:\n  ${key}:\n    preset: ${presetName}\n${lines.join("")}`;
}

const FORMATS = { yaml: rigAsYaml, c: rigAsC };

export function openExport(tuning: Tuning): void {
  const choose = (format: keyof typeof FORMATS) => {
    const text = FORMATS[format](tuning);
    say(byId("export-text"), text);
    say(byId("copy"), "Copy");
    for (const other in FORMATS) press(`as-${other}`, other === format);
    byId("download").onclick = () => download(`${tuning.rig.name}.${format}`, text);
    byId("copy").onclick = () => copy(text, byId("copy"), byId("export-text"));
  };
  byId("as-yaml").onclick = () => choose("yaml");
  byId("as-c").onclick = () => choose("c");
  choose("yaml");
  byId<HTMLDialogElement>("export-dialog").showModal();
}

// The dialog that shows the rig as a file or as code.
import { getFieldText } from "dollygrip";
import { rigAsC } from "./export-c.js";
import { byId, download, messageOf, notify, press, say } from "./page.js";
import type { Tuning } from "./tuning.js";

/** The preset and what differs from it, spelt by the library's own writer. */
function rigAsYaml(tuning: Tuning): string {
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
    byId("copy").onclick = async () => {
      try {
        await navigator.clipboard.writeText(text);
        say(byId("copy"), "Copied");
      } catch (error) {
        notify(`The text could not be copied: ${messageOf(error)}`, true);
      }
    };
  };
  byId("as-yaml").onclick = () => choose("yaml");
  byId("as-c").onclick = () => choose("c");
  choose("yaml");
  byId<HTMLDialogElement>("export-dialog").showModal();
}

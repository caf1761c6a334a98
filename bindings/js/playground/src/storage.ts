// What the browser keeps between visits. Each rig has a key, so two tabs can tune two rigs.
import { notify } from "./notices.js";

const PREFIX = "dollygrip/";

/** Every text whose key starts with `folder`, by the rest of its key. */
export function recall(folder: string): Map<string, string> {
  const start = PREFIX + folder;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return new Map(keys.sort().map((key) => [key.slice(start.length), localStorage[key]]));
  } catch {
    return new Map();
  }
}

/** With no text, the key is forgotten. Returns whether that worked. */
export function keep(key: string, text?: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    const advice =
      "it is off or full, so a reload loses your tuning. Use Share or Export to keep it.";
    notify("This browser's storage", advice, "warning");
    return false;
  }
}

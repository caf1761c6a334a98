import { Flight, Strategy, Viewer } from "./controls.js";
import { loadOnce, type ModuleSource } from "./load.js";
import { supplyControls } from "./optional.js";

/** Loads the module, by default from beside this file. After any `init`, it does nothing more. */
export function init(source?: ModuleSource): Promise<void> {
  supplyControls({ flight: Flight, strategy: Strategy, viewer: Viewer });
  return loadOnce(source ?? new URL("./dollygrip.wasm", import.meta.url), "dollygrip");
}

import { loadOnce, type ModuleSource } from "../load.js";

export * from "../index.js";

/** Loads a smaller module, which has the planar recipe, rooms, blends and shake. */
export const init = (source?: ModuleSource): Promise<void> =>
  loadOnce(source ?? new URL("../2d.wasm", import.meta.url), "dollygrip/2d");

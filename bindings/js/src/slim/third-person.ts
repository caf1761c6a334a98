import { loadOnce, type ModuleSource } from "../load.js";

export * from "../index.js";

/** Loads a smaller module, which has an orbit, collision, blends and shake. */
export const init = (source?: ModuleSource): Promise<void> =>
  loadOnce(source ?? new URL("../third-person.wasm", import.meta.url), "dollygrip/third-person");

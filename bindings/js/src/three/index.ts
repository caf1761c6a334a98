export * from "../input/index.js";
export { applySample, cameraAxes, type DrivenCamera } from "./camera.js";
export type { CutawayOptions, CutawayView } from "./cutaway/cutaway.js";
export type { EntityOptions, LidOptions, WallOptions } from "./cutaway/roles.js";
export { Cutaway } from "./cutaway/webgl.js";
export { CameraDriver, type DriverOptions } from "./driver.js";
export { DebugOverlay } from "./overlay.js";
export type { ObjectTarget } from "./targets.js";
export { type ObjectOptions, ObjectWorld } from "./world.js";

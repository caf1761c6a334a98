export { applySample, cameraAxes, type DrivenCamera } from "./camera.js";
export { CameraDriver, type DriverOptions } from "./driver.js";
export { Input, type InputOptions } from "./input.js";
export { type InputSource, InputState } from "./input-state.js";
export type { KeyBindings } from "./keys.js";
export { DebugOverlay } from "./overlay.js";
export type { PointerLock } from "./pointer.js";
export type { ObjectTarget } from "./targets.js";
export { type ObjectOptions, ObjectWorld } from "./world.js";

export { Input, type InputOptions } from "./input.js";
export type { KeyBindings } from "./keys.js";
export type { PointerLock } from "./pointer.js";
export { type InputSource, InputState } from "./state.js";
export type { InputVector } from "./vector.js";

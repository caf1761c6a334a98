export * from "./2d.js";
export { Aim } from "./aim.js";
export { checkConformance, conformanceParts } from "./conformance.js";
export { Capture, Flight, type Picture, Strategy, Viewer } from "./controls.js";
export { type ComfortChoice, Director } from "./director.js";
export { impulse, Shake } from "./effects.js";
export { DollygripError } from "./error.js";
export {
  ease,
  fovFromFocalLength,
  fovFromHorizontal,
  fovToFocalLength,
  fovToHorizontal,
  shortestArc,
  version,
} from "./generated/calls.js";
export {
  newHit as createHit,
  newQuery as createQuery,
  newSample as createSample,
  newUpdateRecord as createRecord,
} from "./generated/codecs.js";
export { type FieldValues, fields } from "./generated/fields.js";
export * from "./generated/types.js";
export * from "./helpers.js";
export { init } from "./init.js";
export type { ModuleSource } from "./load.js";
export * from "./perception.js";
export { Path, Playhead, Sequence, type SequenceDefinition, trackIds } from "./rails.js";
export {
  changedRig,
  convertRig,
  type Field,
  type FieldName,
  fieldsOf,
  findField,
  getField,
  preset,
  presetHelp,
  presets,
  type Rig,
  setField,
  validateRig,
} from "./rig.js";
export * from "./rigfile/file.js";
export { initRigFiles } from "./rigfile/module.js";
export type { Scene } from "./scene.js";
export * from "./trace.js";
export * from "./view.js";
export { type Mesh, World } from "./world.js";
export * from "./zones.js";

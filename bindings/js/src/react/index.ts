"use client";

export { DollyCamera, type DollyCameraProps, Shot, Target } from "./camera.js";
export { useDollygrip } from "./common.js";
export { useDriver, useMovement, useShake } from "./hooks.js";
export type { ShotProps } from "./shots.js";
export type { TargetProps } from "./subjects.js";
export { DollyViewer, type DollyViewerProps } from "./viewer.js";
export type { RapierContext, Subject, WorldProps } from "./walls.js";

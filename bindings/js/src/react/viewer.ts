// Orbit controls for a model, as a component.
import { useThree } from "@react-three/fiber";
import { forwardRef, useImperativeHandle, useLayoutEffect, useRef } from "react";
import { Box3, type Object3D, Sphere, Vector3 } from "three";
import type { Viewer } from "../controls.js";
import type { RigDefInit } from "../generated/types.js";
import type { DrivenCamera } from "../three/camera.js";
import type { Choices } from "../three/settings.js";
import { ViewerControls, type ViewerOptions } from "../three/viewer.js";
import { merged } from "../values.js";
import { useDollygrip, useLatest, useStable, useStep } from "./common.js";
import { deref, type OrRef, Walls, type WorldProps } from "./walls.js";

export interface DollyViewerProps extends WorldProps, Omit<ViewerOptions, "world" | "onDemand"> {
  /** By default, the canvas's. */
  camera?: DrivenCamera;
  element?: HTMLElement;
  /** Fills the picture with this object once it has any size, and with each that replaces it. */
  fit?: OrRef<Object3D>;
  enabled?: boolean;
  onStart?: () => void;
  onChange?: () => void;
  onRest?: () => void;
}

/** What the controls that follow a remount or a change of props go on from. */
interface Kept {
  position: Vector3;
  target: Vector3;
  distance: number;
  /** The last fitted shape's, which the limits of zoom and the clip planes follow. */
  radius: number;
  fovY: number;
  choices: Choices;
}

const kept = new WeakMap<DrivenCamera, Kept>();

function keep(camera: DrivenCamera, controls: ViewerControls): void {
  const { driver } = controls;
  const { view, radius } = driver.viewer as Viewer;
  kept.set(camera, {
    position: camera.getWorldPosition(new Vector3()),
    target: controls.getTarget(undefined, false),
    distance: view.distance,
    radius,
    fovY: driver.rig.lens.fovY,
    choices: driver.saveChoices(),
  });
}

function start(camera: DrivenCamera, element: HTMLElement, options: ViewerOptions): ViewerControls {
  const last = kept.get(camera);
  // The page may have placed the camera since.
  const isAsLeft = last && last.position.distanceTo(camera.getWorldPosition(new Vector3())) < 1e-4;
  // An orthographic camera does not hold the angle that relates its height to the distance.
  const lens = isAsLeft && !("fov" in camera) ? { fovY: last.fovY } : {};
  const rig = merged<RigDefInit>({ lens }, options.rig);
  const controls = new ViewerControls(camera, element, { ...options, rig });
  if (last) controls.driver.restoreChoices(last.choices);
  if (isAsLeft) {
    const { position, target, distance, radius } = last;
    if (radius > 0) controls.fitToSphere(new Sphere(target, radius));
    controls.setLookAt(...position.toArray(), ...target.toArray());
    controls.dollyTo(distance);
  }
  return controls;
}

const box = new Box3();

/** Its ref is the `ViewerControls`. It suspends until the module is loaded. */
export const DollyViewer = forwardRef<ViewerControls, DollyViewerProps>(
  function DollyViewer(props, ref) {
    useDollygrip();
    const { camera: ownCamera, element: ownElement, enabled = true, ...others } = props;
    const { world, collides, colliders, fit, onStart, onChange, onRest, ...rest } = others;
    const camera = useThree((state) => ownCamera ?? state.camera);
    const element = useThree((state) => ownElement ?? state.gl.domElement);
    const invalidate = useThree((state) => state.invalidate);
    const options = useStable(rest);
    const latest = useLatest({ onStart, onChange, onRest });
    const running = useRef<{ controls: ViewerControls; walls: Walls }>(undefined);
    const fitted = useRef<Object3D>(undefined);

    useLayoutEffect(() => {
      const controls = start(camera, element, { ...options, colliders });
      const walls = new Walls();
      controls.addEventListener("start", () => {
        invalidate();
        latest.current.onStart?.();
      });
      controls.addEventListener("change", () => latest.current.onChange?.());
      controls.addEventListener("rest", () => latest.current.onRest?.());
      running.current = { controls, walls };
      return () => {
        keep(camera, controls);
        running.current = undefined;
        controls.dispose();
        walls.dispose();
      };
    }, [camera, element, options, colliders, invalidate, latest]);
    useImperativeHandle(ref, () => running.current?.controls as ViewerControls, [
      camera,
      element,
      options,
      colliders,
    ]);
    useLayoutEffect(() => {
      if (running.current) running.current.controls.enabled = enabled;
      invalidate();
    });

    // Before the default priority, so that whatever goes by the camera sees this frame's.
    useStep((_, dt) => {
      if (!running.current) return;
      const { controls, walls } = running.current;
      controls.driver.world = walls.update({ world, collides });
      const model = deref(fit);
      if (model && model !== fitted.current && !box.setFromObject(model).isEmpty()) {
        fitted.current = model;
        controls.fitToBox(box);
      }
      controls.update(dt);
      if (controls.active) invalidate();
    }, -1);
    return null;
  },
);

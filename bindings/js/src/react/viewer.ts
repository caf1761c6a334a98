// Orbit controls for a model, as a component.
import { useThree } from "@react-three/fiber";
import { forwardRef, useImperativeHandle, useLayoutEffect, useRef } from "react";
import { Box3, type Object3D, Vector3 } from "three";
import type { DrivenCamera } from "../three/camera.js";
import type { Choices } from "../three/settings.js";
import { ViewerControls, type ViewerOptions } from "../three/viewer.js";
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

/** Each camera's view, for the controls that follow a remount or a change of props. */
const kept = new WeakMap<DrivenCamera, { position: Vector3; target: Vector3; choices: Choices }>();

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
      const controls = new ViewerControls(camera, element, { ...options, colliders });
      const walls = new Walls();
      const view = kept.get(camera);
      if (view) controls.driver.restoreChoices(view.choices);
      // The page may have placed the camera since.
      if (view && view.position.distanceTo(camera.getWorldPosition(new Vector3())) < 1e-4) {
        controls.setTarget(...view.target.toArray());
      }
      controls.addEventListener("start", () => {
        invalidate();
        latest.current.onStart?.();
      });
      controls.addEventListener("change", () => latest.current.onChange?.());
      controls.addEventListener("rest", () => latest.current.onRest?.());
      running.current = { controls, walls };
      return () => {
        const position = camera.getWorldPosition(new Vector3());
        kept.set(camera, {
          position,
          target: controls.getTarget(undefined, false),
          choices: controls.driver.saveChoices(),
        });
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

import { useStore, useThree } from "@react-three/fiber";
import { createContext, useCallback, useContext, useSyncExternalStore } from "react";
import type { Vector3 } from "three";
import { impulse } from "../effects.js";
import type { ImpulseInit, ImpulseKind } from "../generated/types.js";
import type { CameraDriver } from "../three/driver.js";
import { Stage } from "./stage.js";

/** They outlive their components, which is what keeps the aim across a hot reload. */
const stages = new WeakMap<object, Stage>();

/** The stage of a camera that was given as a prop, or of a canvas's store for its default one. */
export function stageOf(owner: object): Stage {
  const stage = stages.get(owner) ?? new Stage();
  stages.set(owner, stage);
  return stage;
}

export const StageContext = createContext<Stage | undefined>(undefined);

export function useStage(): Stage {
  const store = useStore();
  return useContext(StageContext) ?? stageOf(store);
}

export const useDriverOf = ({ subscribe, getDriver }: Stage) =>
  useSyncExternalStore(subscribe, getDriver);

/** The driver of the enclosing `DollyCamera`, or else of the canvas's, while it is mounted. */
export const useDriver = (): CameraDriver | undefined => useDriverOf(useStage());

/** Where the keys or stick point in the world. It is one vector, rewritten before each `useFrame`. */
export const useMovement = (): Readonly<Vector3> => useStage().movement;

/** Gives a function that shakes the camera, with a ready-made impulse or one of your own. */
export function useShake(): (kind: ImpulseKind | ImpulseInit, strength?: number) => void {
  const stage = useStage();
  const invalidate = useThree((state) => state.invalidate);
  return useCallback(
    (kind, strength) => {
      const director = stage.getDriver()?.director;
      director?.addImpulse(
        typeof kind === "string" ? impulse(kind, strength, director.space) : kind,
      );
      invalidate();
    },
    [stage, invalidate],
  );
}

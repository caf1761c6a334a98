// What the camera and the viewer share: loading, and their place in React Three Fiber's frame.
import { type RootState, useFrame, useStore } from "@react-three/fiber";
import { useLayoutEffect, useMemo, useRef, useState } from "react";
import { init } from "../init.js";

let loading: Promise<void> | undefined;
let outcome: "loaded" | { error: unknown } | undefined;

/** Suspends until the module is loaded, so that a component may call `preset` and the like. */
export function useDollygrip(): void {
  if (outcome === "loaded") return;
  if (outcome) throw outcome.error;
  loading ??= init().then(
    () => {
      outcome = "loaded";
    },
    (error) => {
      outcome = { error };
    },
  );
  throw loading;
}

/** The same object for as long as its contents are equal, so that a prop may be written inline. */
export function useStable<T>(value: T): T {
  return useMemo(() => value, [JSON.stringify(value)]);
}

/** The value as of the last commit. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** After every `useFrame` of the default priority, and before any that draws. */
export const LATE = Number.EPSILON;

/** A `useFrame` that leaves drawing to the canvas, and whose failure reaches an error boundary. */
export function useStep(step: (state: RootState, dt: number) => void, priority: number): void {
  const [failure, setFailure] = useState<{ error: unknown }>();
  let store = useStore();
  for (let outer = store.getState().previousRoot; outer; outer = outer.getState().previousRoot) {
    store = outer;
  }
  useFrame((state, dt) => {
    try {
      step(state, Math.max(dt, 0));
    } catch (error) {
      setFailure({ error });
    }
  }, priority);
  // The canvas counts positive priorities, and draws only while there are none.
  useLayoutEffect(() => {
    if (priority <= 0) return;
    store.getState().internal.priority--;
    return () => void store.getState().internal.priority++;
  }, [store, priority]);
  if (failure) throw failure.error;
}

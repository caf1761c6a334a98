// The components of a game's camera.
import { type RootState, useStore, useThree } from "@react-three/fiber";
import {
  createElement,
  forwardRef,
  type ReactNode,
  useCallback,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useState,
} from "react";
import { Matrix4 } from "three";
import { DollygripError } from "../error.js";
import type { InputOptions } from "../input/input.js";
import { optionsCheck } from "../options.js";
import type { DrivenCamera } from "../three/camera.js";
import type { CameraDriver, DriverOptions } from "../three/driver.js";
import { LATE, useDollygrip, useLatest, useStable, useStep } from "./common.js";
import { StageContext, stageOf, useDriverOf, useStage } from "./hooks.js";
import { type RigProps, rigOf, type ShotProps } from "./shots.js";
import type { LiveProps } from "./stage.js";
import type { TargetProps } from "./subjects.js";

export interface DollyCameraProps
  extends RigProps,
    LiveProps,
    InputOptions,
    Pick<DriverOptions, "element" | "input" | "config"> {
  /** By default, the canvas's. */
  camera?: DrivenCamera;
  /** When the camera moves, among `useFrame`s. By default, after those of priority 0. */
  updatePriority?: number;
  children?: ReactNode;
}

const checkCamera = optionsCheck<DollyCameraProps>({
  preset: true,
  rig: true,
  target: true,
  world: true,
  collides: true,
  transition: true,
  fade: true,
  viewport: true,
  paused: true,
  enabled: true,
  pointerLock: true,
  keys: true,
  gamepad: true,
  touchStick: true,
  element: true,
  input: true,
  config: true,
  camera: true,
  updatePriority: true,
  children: true,
});

const checkShot = optionsCheck<ShotProps>({
  preset: true,
  rig: true,
  active: true,
  priority: true,
  transition: true,
  follow: true,
  lookAt: true,
  group: true,
});

/** The most seconds in the first step after a rest, however long that was. */
const WAKING_STEP = 1 / 60;

/** Tells a canvas that draws on demand when it may stop. */
class Rest {
  readonly #pose = new Matrix4();
  #stillFor = 0;
  isAsleep = true;

  /** `driver` is undefined when it has nothing to film. */
  note(driver: CameraDriver | undefined, dt: number): void {
    this.isAsleep = true;
    if (!driver) return;
    const { camera, sample, rig, movement, failure, paused } = driver;
    // In a pause, a blend waits too.
    const isSettled = sample.atRest || paused || failure !== undefined;
    const isStill = isSettled && movement.lengthSq() === 0 && camera.matrixWorld.equals(this.#pose);
    this.#pose.copy(camera.matrixWorld);
    this.#stillFor = isStill ? this.#stillFor + dt : 0;
    // A boom waits a while before it grows back.
    this.isAsleep = this.#stillFor > rig.collision.releaseDelay + 0.1;
  }
}

/** Drives the canvas's camera. It suspends until the module is loaded. */
export const DollyCamera = forwardRef<CameraDriver | undefined, DollyCameraProps>(
  function DollyCamera(props, ref) {
    useDollygrip();
    checkCamera(props);
    const store = useStore();
    const camera = useThree((state) => props.camera ?? state.camera);
    const element = useThree((state) => props.element ?? state.gl.domElement);
    const invalidate = useThree((state) => state.invalidate);
    const scene = useThree((state) => state.scene);
    const stage = stageOf(props.camera ?? store);

    const rigProps = useStable({ preset: props.preset, rig: props.rig });
    const rig = useMemo(() => rigOf(rigProps), [rigProps]);
    const live = useLatest({
      ...props,
      rig,
      world: props.world === undefined ? scene : props.world,
    });
    useLayoutEffect(() => invalidate());

    const { input, config, pointerLock, keys, gamepad, touchStick } = props;
    const settings = useStable({ config, pointerLock, keys, gamepad, touchStick });
    const start = useCallback(() => {
      const started = stage.start(camera, { ...settings, element, input }, live.current.rig);
      if (started.input) started.input.onInput = () => invalidate();
      invalidate();
    }, [stage, camera, settings, element, input, live, invalidate]);
    // It starts before anything is drawn. It stops in the kind of effect that Suspense leaves alone.
    useLayoutEffect(start, [start]);
    useEffect(() => {
      if (stage.users > 0) {
        const message = "a camera has two DollyCameras; make one a Shot, or give it its own camera";
        throw new DollygripError("duplicate", message, "camera");
      }
      start();
      stage.users++;
      return () => {
        stage.users--;
        stage.stop();
      };
    }, [stage, start]);
    const driver = useDriverOf(stage);
    useImperativeHandle(ref, () => stage.getDriver() ?? driver, [stage, driver]);

    const [rest] = useState(() => new Rest());
    const stepOf = ({ frameloop }: RootState, dt: number) =>
      frameloop === "demand" && rest.isAsleep ? Math.min(dt, WAKING_STEP) : dt;
    useStep((state, dt) => stage.steer(live.current, stepOf(state, dt)), -Number.MAX_VALUE);
    useStep((state, dt) => {
      const step = stepOf(state, dt);
      const filming = stage.update(live.current, step);
      rest.note(filming, step);
      if (!rest.isAsleep) invalidate();
    }, props.updatePriority ?? LATE);

    return createElement(StageContext.Provider, { value: stage }, props.children);
  },
);

/** Keeps a component's props in a set for as long as it is mounted. */
function useMember<Props>(set: Set<{ readonly current: Props }>, props: Props): void {
  const latest = useLatest(props);
  const invalidate = useThree((state) => state.invalidate);
  useLayoutEffect(() => invalidate());
  // As for the camera: in time for the first frame, and not undone while Suspense hides it.
  useLayoutEffect(() => void set.add(latest), [set, latest]);
  useEffect(() => {
    set.add(latest);
    return () => {
      set.delete(latest);
      invalidate();
    };
  }, [set, latest, invalidate]);
}

/** Takes the camera over while it is mounted and `active`, with a blend each way. */
export function Shot(props: ShotProps): null {
  checkShot(props);
  useMember(useStage().shots, { ...props, rig: useStable(props.rig) });
  return null;
}

/** Adds an object to the camera's targets, or says more about one, such as that it is `airborne`. */
export function Target(props: TargetProps): null {
  useMember(useStage().targets, props);
  return null;
}

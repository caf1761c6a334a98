// The controls other than aim. The game advances each, and a director only reads it.
import * as c from "./generated/calls.js";
import { newCaptureOutput } from "./generated/codecs.js";
import {
  LiveCaptureState,
  LiveFlightState,
  LiveStrategyState,
  LiveViewerState,
} from "./generated/controls.js";
import type * as t from "./generated/types.js";
import { definitionOf } from "./rig.js";
import { merged } from "./values.js";

/** A viewpoint that the player flies. */
export class Flight extends LiveFlightState {
  /** Settings that are left out are the fly preset's. */
  constructor(settings?: t.FlightSettingsInit, space?: t.SpaceInit) {
    super();
    this.setUp(() =>
      c.flightInit(this, merged(definitionOf("fly", space).flight, settings), space),
    );
  }

  apply(input: t.FlightInput | undefined, dt: number): void {
    c.flightApply(this, input, dt);
  }

  /** Puts the flight at rest at a pose, such as the last sample. */
  setPose(pose: t.PoseInit): void {
    c.flightSetPose(this, pose);
  }

  /** Starts photo mode: at rest where a sample's camera is, and tethered to its pivot. */
  takeOver(sample: t.SampleInit): void {
    c.flightTakeOver(this, sample);
  }

  warp(transform: t.PoseInit): void {
    c.flightWarp(this, transform);
  }
}

/** A view over a map, which the player pans, zooms, turns and drags. */
export class Strategy extends LiveStrategyState {
  /** Settings that are left out are the rts preset's. */
  constructor(settings?: t.StrategySettingsInit, space?: t.SpaceInit) {
    super();
    this.setUp(() =>
      c.strategyInit(this, merged(definitionOf("rts", space).strategy, settings), space),
    );
  }

  apply(input: t.StrategyInput | undefined, dt: number): void {
    c.strategyApply(this, input, dt);
  }

  /** What `to` leaves out stays as in `goal`. A half-life of 0 jumps. */
  flyTo(to: t.VantageInit, halfLife = 0): void {
    c.strategyFlyTo(this, merged(this.toJSON().goal, to), halfLife);
  }

  /** Saves the goal in a slot from 0 to 9. */
  bookmark(slot: number): void {
    c.strategyBookmark(this, slot);
  }

  recall(slot: number, halfLife = 0): void {
    c.strategyRecall(this, slot, halfLife);
  }

  warp(transform: t.PoseInit): void {
    c.strategyWarp(this, transform);
  }

  shiftOrigin(offset: t.Vec3): void {
    c.strategyShiftOrigin(this, offset);
  }
}

/** What a fitted shape is seen through, such as the last sample. */
export interface Picture {
  lens: t.LensInit;
  viewport: t.ViewportInit;
}

/** The model viewer's control: orbit, pan, zoom to the cursor, and fit. */
export class Viewer extends LiveViewerState {
  /** Settings that are left out are the viewer preset's. */
  constructor(settings?: t.ViewerSettingsInit, space?: t.SpaceInit) {
    super();
    this.setUp(() =>
      c.viewerInit(this, merged(definitionOf("viewer", space).viewer, settings), space),
    );
  }

  apply(input: t.ViewerInput | undefined, dt: number): void {
    c.viewerApply(this, input, dt);
  }

  /** What `to` leaves out stays as in `goal`. A half-life of 0 jumps. */
  flyTo(to: t.VantageInit, halfLife = 0): void {
    c.viewerFlyTo(this, merged(this.toJSON().goal, to), halfLife);
  }

  fitSphere(center: t.Vec3, radius: number, picture: Picture, halfLife = 0): void {
    c.viewerFitSphere(this, center, radius, picture.lens, picture.viewport, halfLife);
  }

  fitBox(min: t.Vec3, max: t.Vec3, picture: Picture, halfLife = 0): void {
    c.viewerFitBox(this, min, max, picture.lens, picture.viewport, halfLife);
  }

  warp(transform: t.PoseInit): void {
    c.viewerWarp(this, transform);
  }
}

/** Says when to grab the pointer for looking, and when to give it back. */
export class Capture extends LiveCaptureState {
  readonly #output = newCaptureOutput();

  /** What the host must do now. The result is reused. */
  update(input?: t.CaptureInput): t.CaptureOutput {
    return c.captureUpdate(this, input, this.#output);
  }

  /** Frees the pointer, for when the camera goes away. */
  end(): t.CaptureOutput {
    return c.captureEnd(this, this.#output);
  }
}

import { type ComfortChoice, comfortOf } from "./director.js";
import * as c from "./generated/calls.js";
import { newImpulse, newNoiseDef, newShakeConfig, newShakeSample } from "./generated/codecs.js";
import type * as t from "./generated/types.js";
import { Handle, wasm } from "./memory.js";
import { merged } from "./values.js";

/** A ready-made impulse, to change and give to a director or a shake. A strength of 1 is strong. */
export const impulse = (kind: t.ImpulseKind, strength = 1, space?: t.SpaceInit): t.Impulse =>
  c.impulseInit(newImpulse(), kind, strength, space);

/** Shake without a director, for a camera of your own. It knows nothing of walls. */
export class Shake extends Handle {
  /** Every update rewrites this one object. */
  readonly sample: t.ShakeSample = newShakeSample();
  readonly #space: t.SpaceInit | undefined;

  constructor(config?: t.ShakeConfigInit) {
    const whole = merged(c.shakeConfigInit(newShakeConfig(), undefined), config);
    super("Shake", c.shakeCreateWith(whole), wasm.dg_shake_destroy);
    this.#space = whole.space;
  }

  update(frame: t.ShakeFrameInit): t.ShakeSample {
    return c.shakeUpdate(this, frame, this.sample);
  }

  addImpulse(impulse: t.ImpulseInit): void {
    c.shakeAddImpulse(this, impulse);
  }

  /** What is left out takes its default. */
  setNoise(noise: t.NoiseDefInit): void {
    c.shakeSetNoise(this, merged(c.noiseInit(newNoiseDef(), this.#space), noise));
  }

  setComfort(comfort: ComfortChoice): void {
    c.shakeSetComfort(this, comfortOf(comfort));
  }

  setChannels(mask: number): void {
    c.shakeSetChannels(this, mask);
  }

  /** Forgets every impulse, and starts noise and bob afresh. */
  clear(): void {
    c.shakeClear(this);
  }

  warp(transform: t.PoseInit): void {
    c.shakeWarp(this, transform);
  }
}

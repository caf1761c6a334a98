import { Vector2 } from "three";

/** What the player did in one frame. Zero is neutral. */
export class InputState {
  /** Pixels that the locked or dragged pointer moved, with x to the right and y down. */
  readonly mouse = new Vector2();
  /** The look stick, with x to the right and y up. */
  readonly stick = new Vector2();
  /** Movement, with x to the right and y forward. */
  readonly move = new Vector2();
  /** Notches of the wheel, or their like. Positive moves closer. */
  zoom = 0;
  /** From -1 to 1: upwards, and to the right. A flight rolls by `turn`. */
  rise = 0;
  turn = 0;
  /** From 0 to 1. */
  boost = 0;
  /** Pixels from the element's top left, while `hasCursor`. */
  readonly cursor = new Vector2();
  hasCursor = false;
  /** The left button, or one finger. */
  primary = false;
  /** The right or middle button, or two fingers. */
  secondary = false;
}

/** Whatever a CameraDriver takes its input from. */
export interface InputSource {
  /** What happened since the last call. `needsCursor` is true for a strategy view or a viewer. */
  poll(dt: number, needsCursor: boolean): InputState;
}

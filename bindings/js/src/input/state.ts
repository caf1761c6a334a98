import { InputVector } from "./vector.js";

/** What the player did in one frame. Zero is neutral. */
export class InputState {
  /** Pixels that the locked or dragged pointer moved, with x to the right and y down. */
  readonly mouse = new InputVector();
  /** The look stick, with x to the right and y up. */
  readonly stick = new InputVector();
  /** Movement, with x to the right and y forward. */
  readonly move = new InputVector();
  /** Notches of the wheel, or their like. Positive moves closer. */
  zoom = 0;
  /** From -1 to 1: upwards, and to the right. A flight rolls by `turn`. */
  rise = 0;
  turn = 0;
  /** From 0 to 1. */
  boost = 0;
  /** Pixels from the element's top left, while `hasCursor`. */
  readonly cursor = new InputVector();
  hasCursor = false;
  /** The left button, or one finger. */
  primary = false;
  /** The right or middle button, or two fingers. */
  secondary = false;
  /** Where `primary` or `secondary` went down, if `pressed` says that it did so in this frame. */
  readonly pressedAt = new InputVector();
  pressed = false;
}

/** Whatever a CameraDriver takes its input from. */
export interface InputSource {
  /**
   * What happened since the last call. `needsCursor` is true for a strategy view or a viewer, and
   * `pageScrolls` for a viewer, which leaves Space and the arrows to the page.
   */
  poll(dt: number, needsCursor: boolean, pageScrolls?: boolean): InputState;
}

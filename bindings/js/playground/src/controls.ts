// The player's input: the library's own, and on a touch screen a stick and buttons that feed it.
import { Input, type InputSource, type InputState } from "dollygrip/input";
import { Vector2 } from "three";
import { byId } from "./page.js";

/** A swipe is a few hundred pixels, where a mouse moves thousands. One swipe turns right round. */
const SWIPE_GAIN = { x: 7, y: 4 };

export class Controls implements InputSource {
  /** The last device was a finger or, before any, the screen is made for one. */
  isTouch = matchMedia("(pointer: coarse)").matches;
  readonly #input = new Input(byId("picture"), { touchStick: 0 });

  /** `deviceChanged` is called when `isTouch` has. */
  constructor(deviceChanged: () => void) {
    const use = (isTouch: boolean) => {
      if (isTouch === this.isTouch) return;
      this.isTouch = isTouch;
      deviceChanged();
    };
    byId("stage").addEventListener("pointerdown", ({ pointerType }) =>
      use(pointerType === "touch"),
    );
    byId("picture").addEventListener("keydown", () => use(false));
    this.#bindStick(byId("stick"));
    this.#bindButton(byId("up"), "Space");
    this.#bindButton(byId("down"), "KeyC");
    this.#bindButton(byId("roll-left"), "KeyQ");
    this.#bindButton(byId("roll-right"), "KeyE");
  }

  #bindStick(stick: HTMLElement): void {
    const tilt = ({ x, y }: Vector2) => {
      this.#input.setMove(x, -y);
      stick.style.setProperty("--tilt", `${75 * x}% ${75 * y}%`);
    };
    const follow = ({ offsetX, offsetY }: PointerEvent) => {
      const radius = stick.clientWidth / 2;
      tilt(
        new Vector2(offsetX, offsetY)
          .subScalar(radius)
          .divideScalar(0.75 * radius)
          .clampLength(0, 1),
      );
    };
    stick.onpointerdown = (event) => {
      stick.setPointerCapture(event.pointerId);
      follow(event);
    };
    stick.onpointermove = (event) => stick.hasPointerCapture(event.pointerId) && follow(event);
    stick.onpointerup = stick.onpointercancel = () => tilt(new Vector2());
  }

  #bindButton(button: HTMLElement, code: string): void {
    button.onpointerdown = () => this.#input.setKey(code, true);
    button.onpointerup = button.onpointerleave = () => this.#input.setKey(code, false);
    button.oncontextmenu = (event) => event.preventDefault();
  }

  get state(): InputState {
    return this.#input.state;
  }

  /** The player did something in the last step. */
  get isBusy(): boolean {
    const { move, mouse, stick, zoom, rise, turn } = this.state;
    return !!(zoom || rise || turn || move.length() || mouse.length()) || stick.length() > 0.2;
  }

  set enabled(enabled: boolean) {
    this.#input.enabled = enabled;
  }

  poll(dt: number, needsCursor: boolean): InputState {
    const state = this.#input.poll(dt, needsCursor);
    const { mouse } = state;
    if (this.isTouch && !needsCursor) mouse.set(SWIPE_GAIN.x * mouse.x, SWIPE_GAIN.y * mouse.y);
    return state;
  }
}

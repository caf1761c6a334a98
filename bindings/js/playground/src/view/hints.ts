// The controls that do something with a rig as it is tuned, for the device in hand.
import type { RigDef } from "dollygrip";
import { movesItself } from "../game/cast.js";
import { append, byId, say } from "../page.js";

/** What it does, and its control with keys and by touch. A touch button needs no hint. */
type Hint = [does: string, keys: string, touch?: string];

const LOOK: Hint = ["look", "Mouse", "Drag"];
const ZOOM: Hint = ["zoom", "Wheel", "Pinch"];

const rolls = ({ recipe, flight }: RigDef): boolean =>
  recipe === "flight" && (!flight.fixedUp || flight.rollLimit > 0);

function flightHints(rig: RigDef): Hint[] {
  const { zoomIn, zoomOut } = rig.flight;
  const hints: Hint[] = [["fly", "W A S D", "Stick"], LOOK, ["rise", "Space"], ["sink", "C"]];
  if (rolls(rig)) hints.push(["roll", "Q E"]);
  hints.push(zoomIn + zoomOut > 0 ? ZOOM : ["set the speed", "Wheel", "Pinch"]);
  return rig.flight.boost > 1 ? [...hints, ["speed up", "Shift"]] : hints;
}

function playerHints({ recipe, aim, group }: RigDef, flies: boolean): Hint[] {
  const hints: Hint[] = [[flies ? "fly" : "walk", "W A S D", "Stick"]];
  if (recipe === "chase") hints.splice(0, 1, ["drive", "W S", "Stick"], ["steer", "A D"]);
  const isAimed = recipe === "orbit" || (recipe === "group" && group.useAim);
  if (isAimed || recipe === "first-person" || recipe === "chase") hints.push(LOOK);
  if ((isAimed || recipe === "lock-on") && aim.zoomMin < aim.zoomMax && aim.zoomStep > 0)
    hints.push(ZOOM);
  if (flies)
    return [...hints, ["rise", "Space"], ["sink", "C"], ["speed up", "Shift"], ["land", "F"]];
  return [...hints, ["jump", "Space"], ["speed up", "Shift"], ["take off", "F"]];
}

function hintsFor(rig: RigDef, flies: boolean): Hint[] {
  switch (rig.recipe) {
    case "flight":
      return flightHints(rig);
    case "strategy":
      return [["pan", "Drag W A S D", "Drag"], ["turn", "Right-drag Q E", "Two-finger-drag"], ZOOM];
    case "viewer":
      return [["orbit", "Drag", "Drag"], ["pan", "Right-drag", "Two-finger-drag"], ZOOM];
    default:
      return playerHints(rig, flies);
  }
}

export interface Situation {
  rig: RigDef;
  flies: boolean;
  isTouch: boolean;
  canStrike: boolean;
}

/** Shows what can be done in a situation or, where the player has no control, only a remark. */
export function showHints(situation: Situation | string): void {
  const line = byId("hint");
  line.replaceChildren();
  byId("touch").hidden = typeof situation === "string" || !situation.isTouch;
  if (typeof situation === "string") {
    say(line, situation);
    return;
  }
  const { rig, flies, isTouch, canStrike } = situation;
  const hints = hintsFor(rig, flies);
  if (canStrike && !movesItself(rig)) hints.push(["break the red wall", "X"]);
  for (const [does, keys, touch] of hints) {
    const controls = isTouch ? touch : keys;
    if (!controls) continue;
    const hint = append(line, "span");
    for (const control of controls.split(" ")) append(hint, "kbd", "", control);
    append(hint, "span", "", does);
  }
  if (!isTouch && hints.includes(LOOK))
    append(line, "i", "", "A click captures the mouse, and Esc frees it");
  showTouchControls(hints);
}

/** Each button stands for a key, and is named for what that does. */
function showTouchControls(hints: Hint[]): void {
  byId("stick").hidden = !hints.some(([, , touch]) => touch === "Stick");
  for (const button of byId("touch").querySelectorAll("button")) {
    const [does] = hints.find(([, keys]) => keys === button.dataset.keys) ?? [];
    button.hidden = !does;
    say(button, button.dataset.label ?? does ?? "");
  }
}

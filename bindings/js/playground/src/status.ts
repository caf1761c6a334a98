// The words around the picture: captions, the keys that work now, and what the camera is doing.
import { Quality, type RigDef, type Sample } from "dollygrip";
import type { Moment, Reel } from "./moment.js";
import { append, byId, say } from "./page.js";

const LOOK = "click to look, Esc to stop";
const BODY = "Space jumps · Shift runs · F flies";

const HINTS: Partial<Record<RigDef["recipe"], string>> = {
  orbit: `WASD walks · ${LOOK} · the wheel zooms · ${BODY}`,
  "first-person": `WASD walks · ${LOOK} · ${BODY}`,
  chase: `W and S drive · A and D steer · ${BODY}`,
  flight: `WASD flies · ${LOOK} · Space and C rise and sink · Q and E roll`,
  strategy: "WASD or a drag pans · Q, E or the right button turns · the wheel zooms",
  dialogue: "WASD walks, and the other actor follows · dialogue.shot in the panel chooses the shot",
  viewer: "A drag orbits · the right button pans · the wheel zooms",
};

export function hintFor({ recipe, assist, flight }: RigDef): string {
  const hints = [HINTS[recipe] ?? `WASD walks · ${BODY}`];
  if (recipe === "orbit" && assist.drift > 0) hints.push("the camera comes round by itself");
  if (recipe === "flight" && flight.zoomIn + flight.zoomOut > 0) hints.push("the wheel zooms");
  return hints.join(" · ");
}

export function showCaptions(reels: readonly Reel[]): void {
  const captions = byId("captions");
  captions.replaceChildren();
  for (const { label, isOther } of reels)
    append(append(captions, "div", isOther ? "other" : ""), "span", "", label);
}

function describe({ quality, cut, cutaway: { aperture, receipt } }: Sample): string {
  const notes = Object.entries(Quality)
    .filter(([, bit]) => quality & bit)
    .map(([name]) => name.replace(/[A-Z]/g, " $&").toLowerCase());
  if (cut !== "none") notes.push(`cut: ${cut}`);
  if (receipt.rung !== "none") {
    notes.push(`${receipt.rung} view`, `aperture ${Math.round(100 * aperture.openness)}% open`);
  }
  return notes.join(" · ") || "as the rig asks";
}

export function showState({ sample, error }: Moment): void {
  say(
    byId("state"),
    error ? `The update failed: ${error}` : `Camera: ${describe(sample)}`,
    !!error,
  );
  say(byId("queries"), `${sample.queries} queries`);
}

// The words around the picture: captions, the modes that are on, and what the camera is doing.
import { degrees, Quality, type Rung, type Sample } from "dollygrip";
import type { Moment, Recording } from "../game/moment.js";
import { append, byId, say } from "../page.js";

export function showCaptions(recordings: readonly Recording[], modes: readonly string[]): void {
  const captions = byId("captions");
  captions.replaceChildren();
  for (const [i, { label, isOther }] of recordings.entries()) {
    const pane = append(captions, "div", isOther ? "other" : "");
    append(pane, "span", "", label);
    for (const mode of i === 0 ? modes : []) append(pane, "b", "", mode);
  }
}

const QUALITIES: Record<keyof typeof Quality, string> = {
  timeClamped: "skipping part of a long frame",
  compressed: "pulled in by a wall",
  pathBlocked: "held up by something in its way",
  pivotCramped: "short of room around the player",
  pivotBlocked: "aimed at a point inside a wall",
  bounded: "held inside its bounds",
  fallback: "moved to the nearest safe place",
  retained: "waiting where it was last safe",
  targetHidden: "unable to see the player",
  framingLost: "letting its subject out of the frame",
  searchSkipped: "skipping some checks to save time",
  bent: "swinging round a wall",
  targetLost: "missing its target",
  effectsReduced: "shaking less, near a wall",
  rateLimited: "slowed for comfort",
  framingLimited: "unable to fit everyone in",
  roomTooSmall: "in a room smaller than its view",
  colliding: "passing through a wall",
  outsideShown: "showing the outside of its room",
};

const CUTAWAY_MOVES: Partial<Record<Rung, string>> = {
  slide: "sliding aside for a clear view",
  enlarge: "widening the opening",
  dolly: "moving closer for a clear view",
  axial: "lining up with the passage",
  compress: "pulled in by a wall that it may not open",
};

function describe({
  quality,
  cut,
  subjectFade,
  distance,
  cutaway: { aperture, receipt },
}: Sample): string {
  const notes = Object.entries(QUALITIES)
    .filter(([name]) => quality & Quality[name as keyof typeof Quality])
    .map(([, words]) => words);
  if (subjectFade > 0 && distance > 0) notes.push("so close that the player fades");
  if (cut === "recovery") notes.push("jumping, since no smooth path was safe");
  if (aperture.openness > 0)
    notes.push(`looking through a wall (${Math.round(100 * aperture.openness)}% open)`);
  const move = CUTAWAY_MOVES[receipt.rung];
  return (move ? [...notes, move] : notes).join(", ") || "where the rig wants it";
}

export function showState({ sample, error }: Moment): void {
  say(
    byId("state"),
    error ? `The camera is stuck: ${error}` : `The camera is ${describe(sample)}.`,
    !!error,
  );
  const { projection, fovY, height } = sample.lens;
  const isFlat = projection === "orthographic";
  say(
    byId("lens"),
    isFlat ? `View ${height.toFixed(1)} m high` : `Field of view ${degrees(fovY).toFixed(0)}°`,
  );
}

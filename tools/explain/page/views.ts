// The top and side views.
import { label, path, pixel, roundUp } from "./draw.ts";
import { type Frame, frameAt, type Point, type Span, type Trace } from "./trace.ts";

/** The frames on each side of the cursor that a close view shows. */
export const NEARBY_FRAMES = 60;
/** A longer span is thinned to this many points. */
const MOST_POINTS = 3000;
/** In metres. */
const VIEW_MARGIN = 1;

/** The directions that point right and down on the page. */
interface Projection {
  right: Point;
  down: Point;
  caption: string;
}

const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

const axisName = (axis: number) => (axis < 0 ? "−" : "+") + "XYZ".charAt(Math.abs(axis) - 1);

export function topProjection({ axes }: Trace): Projection {
  const caption = `${axisName(axes[0])} right, ${axisName(axes[2])} down`;
  return { right: [1, 0, 0], down: [0, 0, 1], caption };
}

export function sideProjection({ axes }: Trace, frame: Frame, choice: string): Projection {
  const toward = (right: Point, name: string): Projection => ({
    right,
    down: [0, -1, 0],
    caption: `${name} right, ${axisName(axes[1])} up`,
  });
  if (choice === "back") return toward([0, 0, 1], axisName(axes[2]));
  const [x, , z] = frame.direction ?? [0, 0, 0];
  const length = Math.hypot(x, z);
  if (choice === "right" || length === 0) return toward([1, 0, 0], axisName(axes[0]));
  return toward([x / length, 0, z / length], "looking");
}

/** Places points so that all of `shown` fit. */
function fitView(shown: Point[], { right, down }: Projection, width: number, height: number) {
  const extent = (direction: Point) => {
    const values = shown.map((point) => dot(point, direction));
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { centre: (low + high) / 2, size: high - low + 2 * VIEW_MARGIN };
  };
  const [across, along] = [extent(right), extent(down)];
  const scale = Math.min(width / across.size, height / along.size);
  const place = (point: Point) =>
    pixel(
      (dot(point, right) - across.centre) * scale + width / 2,
      (dot(point, down) - along.centre) * scale + height / 2,
    );
  return { scale, place };
}

export function drawView(
  into: SVGSVGElement,
  trace: Trace,
  span: Span,
  index: number,
  view: Projection,
) {
  const { width, height } = into.getBoundingClientRect();
  const now = frameAt(trace, index);
  const stride = Math.ceil((span.last - span.first + 1) / MOST_POINTS);
  const frames = trace.frames.slice(span.first, span.last + 1).filter((_, i) => i % stride === 0);
  const shown = [...frames, now]
    .flatMap((frame) => [frame.pivot, frame.wanted, frame.eye])
    .filter((point) => point !== null);
  if (shown.length === 0 || width === 0) {
    into.replaceChildren(label(10, 18, "The trace has no poses here."));
    return;
  }
  const { scale, place } = fitView(shown, view, width, height);
  const dots = (points: (Point | null)[]) =>
    points.map((point) => (point ? `M${place(point)}h0` : "")).join("");
  const line = (from: Point | null, to: Point | null) =>
    from && to ? `M${place(from)}L${place(to)}` : "";
  const trail = (key: "pivot" | "wanted" | "eye") =>
    frames
      .map((frame, i) => {
        const before = frames[i - 1];
        const joins = before?.number === frame.number - stride && !frame.flags.includes("reset");
        return joins ? line(before[key], frame[key]) : "";
      })
      .join("");

  const { eye, direction } = now;
  const ahead =
    eye && direction && (eye.map((v, i) => v + (28 / scale) * (direction[i] ?? 0)) as Point);
  const metres = roundUp(40 / scale);
  into.replaceChildren(
    path("contact dots trail", dots(frames.flatMap((frame) => frame.contacts))),
    ...(["pivot", "wanted", "eye"] as const).map((key) => path(`${key} trail`, trail(key))),
    path("wanted", line(now.pivot, now.wanted)),
    path("eye", line(now.pivot, eye)),
    path("eye dots", line(eye, ahead)),
    path("contact spots", dots(now.contacts)),
    ...(["pivot", "wanted", "eye"] as const).map((key) => path(`${key} spots`, dots([now[key]]))),
    label(10, 18, view.caption),
    path("hint", `M${pixel(10, height - 14)}v4h${(metres * scale).toFixed(1)}v-4`),
    label(14, height - 15, `${metres} m`),
  );
}

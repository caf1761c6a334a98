// The plots, which share one axis of frames.
import { clamp, label, path, pixel, roundUp, svg } from "./draw.ts";
import { followsGap, frameAt, type Span, type Trace } from "./trace.ts";

interface Series {
  key: "desired" | "final" | "lag" | "lookLag" | "blend";
  name: string;
  style: string;
}

interface Plot {
  title: string;
  height: number;
  series: Series[];
}

const PLOTS: Plot[] = [
  {
    title: "distance, m",
    height: 110,
    series: [
      { key: "desired", name: "desired", style: "wanted" },
      { key: "final", name: "final", style: "eye" },
    ],
  },
  { title: "lag, m", height: 40, series: [{ key: "lag", name: "position", style: "pivot" }] },
  { title: "lag, degrees", height: 40, series: [{ key: "lookLag", name: "view", style: "pivot" }] },
  { title: "blend", height: 40, series: [{ key: "blend", name: "weight", style: "eye" }] },
];

// In pixels.
const GUTTER = 110;
export const RIGHT_MARGIN = 30;
const TITLE_HEIGHT = 28;
const LANE_HEIGHT = 16;
export const AXIS_HEIGHT = 44;
const TICK_SPACING = 90;

const GRAVE_FLAGS = ["failed", "reset", "fallback", "target hidden", "target lost", "colliding"];

const plotTop = (index: number) =>
  PLOTS.slice(0, index).reduce((top, plot) => top + plot.height + TITLE_HEIGHT, TITLE_HEIGHT);

const lanesTop = () => plotTop(PLOTS.length) - LANE_HEIGHT;
export const plotsBottom = (trace: Trace) => lanesTop() + trace.flags.length * LANE_HEIGHT;

/** Gives each frame of a span an equal cell of the plots' width. */
export class Axis {
  readonly cell: number;

  constructor(
    readonly span: Span,
    readonly right: number,
  ) {
    this.cell = Math.max(right - GUTTER, 1) / (span.last - span.first + 1);
  }

  x(index: number): number {
    return GUTTER + (index - this.span.first + 0.5) * this.cell;
  }

  index(x: number): number {
    const { first, last } = this.span;
    return clamp(first + Math.floor((x - GUTTER) / this.cell), first, last);
  }
}

// A column of pixels keeps its least and greatest values, so that no spike of one frame is lost.
function curve(trace: Trace, axis: Axis, series: Series, y: (value: number) => number): string {
  const perColumn = Math.max(1, Math.floor(1 / axis.cell));
  let d = "";
  let joins = false;
  for (let start = axis.span.first; start <= axis.span.last; start += perColumn) {
    const column = trace.frames.slice(start, Math.min(start + perColumn, axis.span.last + 1));
    const values = column.flatMap((frame) => frame[series.key] ?? []);
    const [first, last] = [values[0], values.at(-1)];
    if (first !== undefined && last !== undefined) {
      const x = axis.x(start + (column.length - 1) / 2);
      d += (joins && !followsGap(trace, start) ? "L" : "M") + pixel(x, y(first));
      for (const value of [Math.min(...values), Math.max(...values), last])
        d += `V${y(value).toFixed(1)}`;
    }
    joins = values.length > 0;
  }
  return d;
}

function drawPlot(trace: Trace, axis: Axis, plot: Plot, top: number): SVGElement[] {
  let most = 0;
  for (const frame of trace.frames.slice(axis.span.first, axis.span.last + 1))
    for (const { key } of plot.series) most = Math.max(most, frame[key] ?? 0);
  const step = roundUp((most || 1) / (plot.height / 22));
  const steps = Math.ceil((most || 1) / step);
  const y = (value: number) => top + plot.height * (1 - value / (steps * step));
  const parts = [label(GUTTER, top - 6, plot.title, "start", "")];
  for (let i = 0; i <= steps; i++) {
    const value = Number((i * step).toPrecision(6));
    parts.push(path("grid", `M${pixel(GUTTER, y(value))}H${axis.right}`));
    parts.push(label(GUTTER - 8, y(value) + 4, String(value), "end"));
  }
  for (const series of plot.series) {
    const d = curve(trace, axis, series, y);
    parts.push(svg("path", { id: `plot-${series.key}`, class: series.style, d }));
  }
  return parts;
}

function drawLane(trace: Trace, axis: Axis, flag: string, y: number): SVGElement[] {
  const width = Math.max(axis.cell, 2);
  let d = "";
  let end = -Infinity;
  for (let index = axis.span.first; index <= axis.span.last; index++) {
    if (!frameAt(trace, index).flags.includes(flag)) continue;
    const left = axis.x(index) - width / 2;
    if (left > end + 0.01) d += `${d && `H${end.toFixed(1)}`}M${pixel(left, y)}`;
    end = left + width;
  }
  const style = `lane ${GRAVE_FLAGS.includes(flag) ? "contact" : "hint"}`;
  return [
    path("grid", `M${pixel(GUTTER, y)}H${axis.right}`),
    svg("path", { class: style, "data-flag": flag, d: d && `${d}H${end.toFixed(1)}` }),
    label(GUTTER - 8, y + 4, flag, "end"),
  ];
}

function drawTicks(trace: Trace, axis: Axis, y: number): SVGElement[] {
  const step = roundUp(Math.max(1, TICK_SPACING / axis.cell));
  const parts = [label(0, y + 18, "frame"), label(0, y + 32, "time")];
  for (let i = Math.ceil(axis.span.first / step) * step; i <= axis.span.last; i += step) {
    const { number, time } = frameAt(trace, i);
    parts.push(path("hint", `M${pixel(axis.x(i), y)}v4`));
    parts.push(label(axis.x(i), y + 18, String(number), "middle"));
    parts.push(label(axis.x(i), y + 32, `${time?.toFixed(2) ?? "?"} s`, "middle"));
  }
  return parts;
}

export function drawPlots(trace: Trace, axis: Axis): SVGElement[] {
  return [
    ...PLOTS.flatMap((plot, i) => drawPlot(trace, axis, plot, plotTop(i))),
    ...trace.flags.flatMap((flag, i) =>
      drawLane(trace, axis, flag, lanesTop() + (i + 0.5) * LANE_HEIGHT),
    ),
    ...drawTicks(trace, axis, plotsBottom(trace)),
  ];
}

/** A line through every plot, and the values there. */
export function drawCursor(trace: Trace, axis: Axis, index: number): SVGElement[] {
  const frame = frameAt(trace, index);
  const readings = PLOTS.map((plot, i) => {
    const reading = label(axis.right, plotTop(i) - 6, "", "end");
    for (const { key, name, style } of plot.series)
      reading.append(svg("tspan", { class: style }, `  ${name} ${frame[key]?.toFixed(2) ?? "–"}`));
    return reading;
  });
  const line = `M${pixel(axis.x(index), TITLE_HEIGHT)}V${plotsBottom(trace)}`;
  return [path("cursor", line), ...readings];
}

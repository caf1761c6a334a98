// Plots of the distance, speed and turning of each camera on show.
import { degrees } from "dollygrip";
import { Quaternion, Vector3 } from "three";
import uPlot from "uplot";
import type { Moment, Recording } from "../game/moment.js";
import { append, byId, COLORS, say } from "../page.js";

interface Measure {
  id: string;
  title: string;
  /** The least height of the plot, so that a camera at rest does not look busy. */
  span: number;
  of(now: Moment, before: Moment): number | null;
  asked?(now: Moment): number;
}

/** A cut is not motion, so it leaves a gap. */
const rate = (now: Moment, before: Moment, change: number): number | null =>
  now.time > before.time && now.sample.cut === "none" ? change / (now.time - before.time) : null;

const point = new Vector3();
const [from, to] = [new Quaternion(), new Quaternion()];

function turned({ sample: { rotation: a } }: Moment, { sample: { rotation: b } }: Moment): number {
  from.set(a.x, a.y, a.z, a.w).normalize();
  return degrees(from.angleTo(to.set(b.x, b.y, b.z, b.w).normalize()));
}

const MEASURES: Measure[] = [
  {
    id: "distance",
    title: "Distance, m",
    span: 1,
    of: ({ sample, focus }) =>
      focus ? point.copy(focus).distanceTo(sample.position) : sample.distance,
    asked: ({ sample, focus }) =>
      focus
        ? point.copy(focus).distanceTo(sample.blend.to.pose.position)
        : sample.requestedDistance,
  },
  {
    id: "eye-speed",
    title: "Eye speed, m/s",
    span: 5,
    of: (now, before) =>
      rate(now, before, point.copy(now.sample.position).distanceTo(before.sample.position)),
  },
  {
    id: "turning",
    title: "Turning, °/s",
    span: 45,
    of: (now, before) => rate(now, before, turned(now, before)),
  },
];

class Plot {
  readonly #chart: uPlot;
  readonly #readouts: HTMLElement[];
  readonly #playhead: HTMLElement;

  constructor(
    readonly measure: Measure,
    seek: (time: number) => void,
  ) {
    const figure = append(byId("dock"), "figure");
    figure.id = measure.id;
    const caption = append(figure, "figcaption");
    append(caption, "span", "", measure.title);
    const strokes = [COLORS.dim, COLORS.other, COLORS.ours];
    this.#readouts = strokes.map((color) => {
      const readout = append(caption, "output");
      readout.style.color = color;
      return readout;
    });
    const holder = append(figure, "div", "plot");
    const grid = { stroke: COLORS.line, width: 1 };
    const axis = {
      stroke: COLORS.dim,
      font: "10px system-ui",
      grid,
      ticks: { show: false },
      gap: 3,
    };
    const range = (_: uPlot, __: number, most: number): [number, number] => [
      0,
      Math.max(1.1 * most, measure.span),
    ];
    const options: uPlot.Options = {
      width: 100,
      height: 100,
      padding: [8, 18, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range } },
      axes: [
        { ...axis, size: 20, values: (_, times) => times.map((time) => `${time} s`) },
        { ...axis, size: 36, space: 26 },
      ],
      series: [
        {},
        ...strokes.map((stroke, i) => ({
          stroke,
          width: 1.5,
          dash: i ? [] : [4, 4],
          points: { show: false },
        })),
      ],
    };
    const chart = new uPlot(options, [[], [], [], []], holder);
    this.#chart = chart;
    this.#playhead = append(chart.over, "div", "playhead");
    chart.over.onpointerdown = chart.over.onpointermove = (event) => {
      if (event.buttons & 1) seek(chart.posToVal(event.offsetX, "x"));
    };
    const fit = () => chart.setSize({ width: holder.clientWidth, height: holder.clientHeight });
    new ResizeObserver(fit).observe(holder);
  }

  show(recordings: readonly Recording[], start: number, end: number): void {
    const { of, asked } = this.measure;
    const ours = recordings.find((recording) => !recording.isOther)?.moments ?? [];
    const other = recordings.find((recording) => recording.isOther)?.moments;
    const curve = (moments: Moment[]) => moments.map((now, i) => of(now, moments[i - 1] ?? now));
    const none = ours.map(() => null);
    const times = ours.map(({ time }) => time);
    const chart = this.#chart;
    chart.batch(() => {
      chart.setData(
        [times, asked ? ours.map(asked) : none, other ? curve(other) : none, curve(ours)],
        false,
      );
      chart.setScale("x", { min: start, max: end });
    });
  }

  point(index: number, hasPlayhead: boolean): void {
    const { data, scales } = this.#chart;
    this.#readouts.forEach((readout, i) => {
      const value = data[i + 1]?.[index];
      say(
        readout,
        value == null ? "" : `${i ? "" : "asked "}${value.toFixed(this.measure.span > 10 ? 0 : 2)}`,
      );
    });
    const [start, end] = [scales.x?.min ?? 0, scales.x?.max ?? 1];
    this.#playhead.hidden = !hasPlayhead;
    this.#playhead.style.left = `${(100 * ((data[0][index] ?? 0) - start)) / (end - start)}%`;
  }
}

export class Plots {
  readonly #plots: Plot[];

  /** `seek` is told of a drag across any plot. */
  constructor(seek: (time: number) => void) {
    this.#plots = MEASURES.map((measure) => new Plot(measure, seek));
  }

  show(recordings: readonly Recording[], start: number, end: number): void {
    for (const plot of this.#plots) plot.show(recordings, start, end);
  }

  /** Reads out the values at one index. */
  point(index: number, hasPlayhead: boolean): void {
    for (const plot of this.#plots) plot.point(index, hasPlayhead);
  }
}

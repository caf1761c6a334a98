// The page: one cursor and one span of frames, which the plots, views and sentences all follow.
import { byId, clamp, html, svg } from "./draw.ts";
import { AXIS_HEIGHT, Axis, drawCursor, drawPlots, plotsBottom, RIGHT_MARGIN } from "./plots.ts";
import { frameAt, type Trace, unpackTrace } from "./trace.ts";
import { drawView, NEARBY_FRAMES, sideProjection, topProjection } from "./views.ts";

/** Pixels. A shorter drag is a click. */
const LEAST_DRAG = 4;
const FEWEST_FRAMES = 8;

function summarise(trace: Trace): string {
  const [first, last] = [frameAt(trace, 0), frameAt(trace, trace.frames.length - 1)];
  return [
    `Frames ${first.number} to ${last.number}, from ${first.time} to ${last.time} s.`,
    `Recorded by dollygrip ${trace.release}${trace.sameSolver ? "" : ", whose solver differs"}.`,
    trace.missing > 0 ? `${trace.missing} frames of the run are not in the trace.` : "",
    trace.truncated ? "The file is cut short; these are its whole frames." : "",
  ].join(" ");
}

class ReportPage {
  private readonly plots = byId("plots", SVGSVGElement);
  private readonly number = byId("number", HTMLInputElement);
  private readonly flag = byId("flag", HTMLSelectElement);
  private readonly reach = byId("reach", HTMLSelectElement);
  private readonly sideAxis = byId("side-axis", HTMLSelectElement);
  private axis: Axis;
  private cursor = 0;
  /** The cursor does not follow the pointer. */
  private held = false;
  private dragStart: number | null = null;

  constructor(private readonly trace: Trace) {
    document.title = `${trace.name} – dollygrip report`;
    byId("name", HTMLElement).textContent = trace.name;
    byId("summary", HTMLElement).textContent = summarise(trace);
    this.flag.append(...trace.flags.map((flag) => new Option(flag)));
    this.plots.style.height = `${plotsBottom(trace) + AXIS_HEIGHT}px`;
    this.axis = new Axis({ first: 0, last: 0 }, 0);
    this.setSpan(0, Infinity);
    this.listenToPointer();
    this.listenToControls();
    this.followAddress();
  }

  private get count(): number {
    return this.axis.span.last - this.axis.span.first + 1;
  }

  private setSpan(start: number, wanted: number): void {
    const total = this.trace.frames.length;
    const count = Math.round(clamp(wanted, FEWEST_FRAMES, total));
    const first = Math.round(clamp(start, 0, total - count));
    const right = this.plots.getBoundingClientRect().width - RIGHT_MARGIN;
    this.axis = new Axis({ first, last: first + count - 1 }, right);
    byId("curves", SVGGElement).replaceChildren(...drawPlots(this.trace, this.axis));
    this.show(clamp(this.cursor, first, first + count - 1));
  }

  private zoom(factor: number): void {
    this.setSpan(this.cursor - (this.count * factor) / 2, this.count * factor);
  }

  private show(index: number): void {
    const { trace, axis } = this;
    const frame = frameAt(trace, index);
    this.cursor = index;
    this.number.value = String(frame.number);
    byId("marks", SVGGElement).replaceChildren(...drawCursor(trace, axis, index));
    byId("frame", HTMLElement).textContent =
      `Frame ${frame.number}, at ${frame.time?.toFixed(3) ?? "?"} s${this.held ? " (held)" : ""}`;
    byId("why", HTMLElement).replaceChildren(
      ...Object.entries(trace.topics).flatMap(([topic, heading]) => [
        html("h3", heading),
        html("ul", ...(frame.why[topic] ?? []).map((sentence) => html("li", sentence))),
      ]),
    );
    const nearby = { first: Math.max(index - NEARBY_FRAMES, 0), last: index + NEARBY_FRAMES };
    const span = this.reach.value === "all" ? axis.span : nearby;
    const side = sideProjection(trace, frame, this.sideAxis.value);
    drawView(byId("top", SVGSVGElement), trace, span, index, topProjection(trace));
    drawView(byId("side", SVGSVGElement), trace, span, index, side);
  }

  /** Holds a frame, and brings it into the plots. */
  private hold(wanted: number): void {
    this.held = true;
    this.cursor = clamp(wanted, 0, this.trace.frames.length - 1);
    if (this.cursor < this.axis.span.first || this.cursor > this.axis.span.last) this.zoom(1);
    else this.show(this.cursor);
  }

  private holdNumber(number: number): void {
    const index = this.trace.frames.findIndex((frame) => frame.number >= number);
    this.hold(index < 0 ? Infinity : index);
  }

  /** Goes to where the chosen flag next comes on. */
  private seek(step: number): void {
    const { frames } = this.trace;
    const has = (index: number) => frames[index]?.flags.includes(this.flag.value);
    let index = this.cursor + step;
    while (frames[index] && !(has(index) && !has(index - 1))) index += step;
    if (frames[index]) this.hold(index);
  }

  private followAddress(): void {
    if (/^#\d+$/.test(location.hash)) this.holdNumber(Number(location.hash.slice(1)));
  }

  private listenToPointer(): void {
    const xOf = (event: PointerEvent) => event.clientX - this.plots.getBoundingClientRect().left;
    this.plots.onpointerdown = (event) => {
      if (event.button !== 0) return;
      this.dragStart = xOf(event);
      this.plots.setPointerCapture(event.pointerId);
    };
    this.plots.onpointercancel = () => (this.dragStart = null);
    this.plots.onpointermove = (event) => {
      const [start, x] = [this.dragStart, xOf(event)];
      if (this.held && start === null) return;
      this.show(this.held ? this.cursor : this.axis.index(x));
      if (start === null) return;
      const band = { x: Math.min(start, x), width: Math.abs(x - start), height: "100%" };
      byId("marks", SVGGElement).append(svg("rect", band));
    };
    this.plots.onpointerup = (event) => {
      const [start, x] = [this.dragStart, xOf(event)];
      if (start === null) return;
      this.dragStart = null;
      const [from, to] = [this.axis.index(start), this.axis.index(x)];
      if (Math.abs(x - start) >= LEAST_DRAG)
        return this.setSpan(Math.min(from, to), Math.abs(to - from) + 1);
      this.held = !this.held;
      this.show(to);
    };
  }

  private listenToControls(): void {
    const button = (id: string) => byId(id, HTMLButtonElement);
    button("previous").onclick = () => this.seek(-1);
    button("next").onclick = () => this.seek(1);
    button("zoom-in").onclick = () => this.zoom(1 / 3);
    button("zoom-out").onclick = () => this.zoom(3);
    button("whole").onclick = () => this.setSpan(0, Infinity);
    this.number.onchange = () => this.holdNumber(Number(this.number.value));
    this.reach.onchange = this.sideAxis.onchange = () => this.show(this.cursor);
    window.onresize = () => this.setSpan(this.axis.span.first, this.count);
    window.onhashchange = () => this.followAddress();
    document.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isTyping = event.target === this.number || event.target instanceof HTMLSelectElement;
      if (!step || isTyping || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.hold(this.cursor + step * (event.shiftKey ? 10 : 1));
    };
  }
}

unpackTrace(byId("data", HTMLScriptElement).text)
  .then((trace) => new ReportPage(trace))
  .catch((error: unknown) => {
    byId("summary", HTMLElement).textContent = `This report cannot be shown: ${String(error)}`;
  });

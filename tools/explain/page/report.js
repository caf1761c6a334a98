// Generated from report.ts by npm run page.
"use strict";
(() => {
  // tools/explain/page/draw.ts
  function byId(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
    return found;
  }
  function html(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }
  function svg(tag, attributes, text = "") {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
    made.textContent = text;
    return made;
  }
  var path = (style, d) => svg("path", { class: style, d });
  var label = (x, y, text, anchor = "start", style = "hint") => svg("text", { x, y, class: style, "text-anchor": anchor }, text);
  var pixel = (x, y) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  var clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  function roundUp(least) {
    const power = 10 ** Math.floor(Math.log10(least));
    return Number((power * ([1, 2, 5].find((step) => step * power >= least) ?? 10)).toPrecision(1));
  }

  // tools/explain/page/trace.ts
  async function unpackTrace(base64) {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(new TextDecoderStream()).getReader();
    const values = [];
    let rest = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) values.push(JSON.parse(line));
    }
    const frames = values.slice(1);
    const flags = [...new Set(frames.flatMap((frame) => frame.flags))].sort();
    return { ...values[0], frames, flags };
  }
  function frameAt(trace, index) {
    const frame = trace.frames[index];
    if (!frame) throw new RangeError(`there is no frame at index ${index}`);
    return frame;
  }
  function followsGap(trace, index) {
    return trace.frames[index - 1]?.number !== frameAt(trace, index).number - 1;
  }

  // tools/explain/page/plots.ts
  var PLOTS = [
    {
      title: "distance, m",
      height: 110,
      series: [
        { key: "desired", name: "desired", style: "wanted" },
        { key: "final", name: "final", style: "eye" }
      ]
    },
    { title: "lag, m", height: 40, series: [{ key: "lag", name: "position", style: "pivot" }] },
    { title: "lag, degrees", height: 40, series: [{ key: "lookLag", name: "view", style: "pivot" }] },
    { title: "blend", height: 40, series: [{ key: "blend", name: "weight", style: "eye" }] }
  ];
  var GUTTER = 110;
  var RIGHT_MARGIN = 30;
  var TITLE_HEIGHT = 28;
  var LANE_HEIGHT = 16;
  var AXIS_HEIGHT = 44;
  var TICK_SPACING = 90;
  var GRAVE_FLAGS = ["failed", "reset", "fallback", "target hidden", "target lost", "colliding"];
  var plotTop = (index) => PLOTS.slice(0, index).reduce((top, plot) => top + plot.height + TITLE_HEIGHT, TITLE_HEIGHT);
  var lanesTop = () => plotTop(PLOTS.length) - LANE_HEIGHT;
  var plotsBottom = (trace) => lanesTop() + trace.flags.length * LANE_HEIGHT;
  var Axis = class {
    constructor(span, right) {
      this.span = span;
      this.right = right;
      this.cell = Math.max(right - GUTTER, 1) / (span.last - span.first + 1);
    }
    span;
    right;
    cell;
    x(index) {
      return GUTTER + (index - this.span.first + 0.5) * this.cell;
    }
    index(x) {
      const { first, last } = this.span;
      return clamp(first + Math.floor((x - GUTTER) / this.cell), first, last);
    }
  };
  function curve(trace, axis, series, y) {
    const perColumn = Math.max(1, Math.floor(1 / axis.cell));
    let d = "";
    let joins = false;
    for (let start = axis.span.first; start <= axis.span.last; start += perColumn) {
      const column = trace.frames.slice(start, Math.min(start + perColumn, axis.span.last + 1));
      const values = column.flatMap((frame) => frame[series.key] ?? []);
      const [first, last] = [values[0], values.at(-1)];
      if (first !== void 0 && last !== void 0) {
        const x = axis.x(start + (column.length - 1) / 2);
        d += (joins && !followsGap(trace, start) ? "L" : "M") + pixel(x, y(first));
        for (const value of [Math.min(...values), Math.max(...values), last])
          d += `V${y(value).toFixed(1)}`;
      }
      joins = values.length > 0;
    }
    return d;
  }
  function drawPlot(trace, axis, plot, top) {
    let most = 0;
    for (const frame of trace.frames.slice(axis.span.first, axis.span.last + 1))
      for (const { key } of plot.series) most = Math.max(most, frame[key] ?? 0);
    const step = roundUp((most || 1) / (plot.height / 22));
    const steps = Math.ceil((most || 1) / step);
    const y = (value) => top + plot.height * (1 - value / (steps * step));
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
  function drawLane(trace, axis, flag, y) {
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
      label(GUTTER - 8, y + 4, flag, "end")
    ];
  }
  function drawTicks(trace, axis, y) {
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
  function drawPlots(trace, axis) {
    return [
      ...PLOTS.flatMap((plot, i) => drawPlot(trace, axis, plot, plotTop(i))),
      ...trace.flags.flatMap(
        (flag, i) => drawLane(trace, axis, flag, lanesTop() + (i + 0.5) * LANE_HEIGHT)
      ),
      ...drawTicks(trace, axis, plotsBottom(trace))
    ];
  }
  function drawCursor(trace, axis, index) {
    const frame = frameAt(trace, index);
    const readings = PLOTS.map((plot, i) => {
      const reading = label(axis.right, plotTop(i) - 6, "", "end");
      for (const { key, name, style } of plot.series)
        reading.append(svg("tspan", { class: style }, `  ${name} ${frame[key]?.toFixed(2) ?? "\u2013"}`));
      return reading;
    });
    const line = `M${pixel(axis.x(index), TITLE_HEIGHT)}V${plotsBottom(trace)}`;
    return [path("cursor", line), ...readings];
  }

  // tools/explain/page/views.ts
  var NEARBY_FRAMES = 60;
  var MOST_POINTS = 3e3;
  var VIEW_MARGIN = 1;
  var dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  var axisName = (axis) => (axis < 0 ? "\u2212" : "+") + "XYZ".charAt(Math.abs(axis) - 1);
  function topProjection({ axes }) {
    const caption = `${axisName(axes[0])} right, ${axisName(axes[2])} down`;
    return { right: [1, 0, 0], down: [0, 0, 1], caption };
  }
  function sideProjection({ axes }, frame, choice) {
    const toward = (right, name) => ({
      right,
      down: [0, -1, 0],
      caption: `${name} right, ${axisName(axes[1])} up`
    });
    if (choice === "back") return toward([0, 0, 1], axisName(axes[2]));
    const [x, , z] = frame.direction ?? [0, 0, 0];
    const length = Math.hypot(x, z);
    if (choice === "right" || length === 0) return toward([1, 0, 0], axisName(axes[0]));
    return toward([x / length, 0, z / length], "looking");
  }
  function fitView(shown, { right, down }, width, height) {
    const extent = (direction) => {
      const values = shown.map((point) => dot(point, direction));
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return { centre: (low + high) / 2, size: high - low + 2 * VIEW_MARGIN };
    };
    const [across, along] = [extent(right), extent(down)];
    const scale = Math.min(width / across.size, height / along.size);
    const place = (point) => pixel(
      (dot(point, right) - across.centre) * scale + width / 2,
      (dot(point, down) - along.centre) * scale + height / 2
    );
    return { scale, place };
  }
  function drawView(into, trace, span, index, view) {
    const { width, height } = into.getBoundingClientRect();
    const now = frameAt(trace, index);
    const stride = Math.ceil((span.last - span.first + 1) / MOST_POINTS);
    const frames = trace.frames.slice(span.first, span.last + 1).filter((_, i) => i % stride === 0);
    const shown = [...frames, now].flatMap((frame) => [frame.pivot, frame.wanted, frame.eye]).filter((point) => point !== null);
    if (shown.length === 0 || width === 0) {
      into.replaceChildren(label(10, 18, "The trace has no poses here."));
      return;
    }
    const { scale, place } = fitView(shown, view, width, height);
    const dots = (points) => points.map((point) => point ? `M${place(point)}h0` : "").join("");
    const line = (from, to) => from && to ? `M${place(from)}L${place(to)}` : "";
    const trail = (key) => frames.map((frame, i) => {
      const before = frames[i - 1];
      const joins = before?.number === frame.number - stride && !frame.flags.includes("reset");
      return joins ? line(before[key], frame[key]) : "";
    }).join("");
    const { eye, direction } = now;
    const ahead = eye && direction && eye.map((v, i) => v + 28 / scale * (direction[i] ?? 0));
    const metres = roundUp(40 / scale);
    into.replaceChildren(
      path("contact dots trail", dots(frames.flatMap((frame) => frame.contacts))),
      ...["pivot", "wanted", "eye"].map((key) => path(`${key} trail`, trail(key))),
      path("wanted", line(now.pivot, now.wanted)),
      path("eye", line(now.pivot, eye)),
      path("eye dots", line(eye, ahead)),
      path("contact spots", dots(now.contacts)),
      ...["pivot", "wanted", "eye"].map((key) => path(`${key} spots`, dots([now[key]]))),
      label(10, 18, view.caption),
      path("hint", `M${pixel(10, height - 14)}v4h${(metres * scale).toFixed(1)}v-4`),
      label(14, height - 15, `${metres} m`)
    );
  }

  // tools/explain/page/report.ts
  var LEAST_DRAG = 4;
  var FEWEST_FRAMES = 8;
  function summarise(trace) {
    const [first, last] = [frameAt(trace, 0), frameAt(trace, trace.frames.length - 1)];
    return [
      `Frames ${first.number} to ${last.number}, from ${first.time} to ${last.time} s.`,
      `Recorded by dollygrip ${trace.release}${trace.sameSolver ? "" : ", whose solver differs"}.`,
      trace.missing > 0 ? `${trace.missing} frames of the run are not in the trace.` : "",
      trace.truncated ? "The file is cut short; these are its whole frames." : ""
    ].join(" ");
  }
  var ReportPage = class {
    constructor(trace) {
      this.trace = trace;
      document.title = `${trace.name} \u2013 dollygrip report`;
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
    trace;
    plots = byId("plots", SVGSVGElement);
    number = byId("number", HTMLInputElement);
    flag = byId("flag", HTMLSelectElement);
    reach = byId("reach", HTMLSelectElement);
    sideAxis = byId("side-axis", HTMLSelectElement);
    axis;
    cursor = 0;
    /** The cursor does not follow the pointer. */
    held = false;
    dragStart = null;
    get count() {
      return this.axis.span.last - this.axis.span.first + 1;
    }
    setSpan(start, wanted) {
      const total = this.trace.frames.length;
      const count = Math.round(clamp(wanted, FEWEST_FRAMES, total));
      const first = Math.round(clamp(start, 0, total - count));
      const right = this.plots.getBoundingClientRect().width - RIGHT_MARGIN;
      this.axis = new Axis({ first, last: first + count - 1 }, right);
      byId("curves", SVGGElement).replaceChildren(...drawPlots(this.trace, this.axis));
      this.show(clamp(this.cursor, first, first + count - 1));
    }
    zoom(factor) {
      this.setSpan(this.cursor - this.count * factor / 2, this.count * factor);
    }
    show(index) {
      const { trace, axis } = this;
      const frame = frameAt(trace, index);
      this.cursor = index;
      this.number.value = String(frame.number);
      byId("marks", SVGGElement).replaceChildren(...drawCursor(trace, axis, index));
      byId("frame", HTMLElement).textContent = `Frame ${frame.number}, at ${frame.time?.toFixed(3) ?? "?"} s${this.held ? " (held)" : ""}`;
      byId("why", HTMLElement).replaceChildren(
        ...Object.entries(trace.topics).flatMap(([topic, heading]) => [
          html("h3", heading),
          html("ul", ...(frame.why[topic] ?? []).map((sentence) => html("li", sentence)))
        ])
      );
      const nearby = { first: Math.max(index - NEARBY_FRAMES, 0), last: index + NEARBY_FRAMES };
      const span = this.reach.value === "all" ? axis.span : nearby;
      const side = sideProjection(trace, frame, this.sideAxis.value);
      drawView(byId("top", SVGSVGElement), trace, span, index, topProjection(trace));
      drawView(byId("side", SVGSVGElement), trace, span, index, side);
    }
    /** Holds a frame, and brings it into the plots. */
    hold(wanted) {
      this.held = true;
      this.cursor = clamp(wanted, 0, this.trace.frames.length - 1);
      if (this.cursor < this.axis.span.first || this.cursor > this.axis.span.last) this.zoom(1);
      else this.show(this.cursor);
    }
    holdNumber(number) {
      const index = this.trace.frames.findIndex((frame) => frame.number >= number);
      this.hold(index < 0 ? Infinity : index);
    }
    /** Goes to where the chosen flag next comes on. */
    seek(step) {
      const { frames } = this.trace;
      const has = (index2) => frames[index2]?.flags.includes(this.flag.value);
      let index = this.cursor + step;
      while (frames[index] && !(has(index) && !has(index - 1))) index += step;
      if (frames[index]) this.hold(index);
    }
    followAddress() {
      if (/^#\d+$/.test(location.hash)) this.holdNumber(Number(location.hash.slice(1)));
    }
    listenToPointer() {
      const xOf = (event) => event.clientX - this.plots.getBoundingClientRect().left;
      this.plots.onpointerdown = (event) => {
        if (event.button !== 0) return;
        this.dragStart = xOf(event);
        this.plots.setPointerCapture(event.pointerId);
      };
      this.plots.onpointercancel = () => this.dragStart = null;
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
    listenToControls() {
      const button = (id) => byId(id, HTMLButtonElement);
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
  };
  unpackTrace(byId("data", HTMLScriptElement).text).then((trace) => new ReportPage(trace)).catch((error) => {
    byId("summary", HTMLElement).textContent = `This report cannot be shown: ${String(error)}`;
  });
})();

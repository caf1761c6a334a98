// The trace, as the page holds it.

/** Right, up and back, in metres. */
export type Point = [number, number, number];

/** A line that report.c writes. Null is what the trace does not tell. */
export interface Frame {
  number: number;
  time: number | null;
  desired: number | null;
  final: number | null;
  lag: number | null;
  lookLag: number | null;
  blend: number | null;
  flags: string[];
  pivot: Point | null;
  wanted: Point | null;
  eye: Point | null;
  direction: Point | null;
  contacts: (Point | null)[];
  why: Record<string, string[]>;
}

/** The line before the frames. */
interface Heading {
  name: string;
  release: string;
  sameSolver: boolean;
  missing: number;
  truncated: boolean;
  /** The game's own right, up and back axes: 1 to 3 for X to Z, or their negatives. */
  axes: Point;
  topics: Record<string, string>;
}

export interface Trace extends Heading {
  frames: Frame[];
  /** Those that any frame has. */
  flags: string[];
}

/** Indices of frames, both included. */
export interface Span {
  first: number;
  last: number;
}

// Piece by piece, since hours of frames would be too long for one string.
export async function unpackTrace(base64: string): Promise<Trace> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  const values: unknown[] = [];
  let rest = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) values.push(JSON.parse(line));
  }
  const frames = values.slice(1) as Frame[];
  const flags = [...new Set(frames.flatMap((frame) => frame.flags))].sort();
  return { ...(values[0] as Heading), frames, flags };
}

export function frameAt(trace: Trace, index: number): Frame {
  const frame = trace.frames[index];
  if (!frame) throw new RangeError(`there is no frame at index ${index}`);
  return frame;
}

/** Whether frames were lost just before this one. */
export function followsGap(trace: Trace, index: number): boolean {
  return trace.frames[index - 1]?.number !== frameAt(trace, index).number - 1;
}

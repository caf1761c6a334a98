// Keeps a director's rigs and overrides in step with the mounted shots.
import type { Director } from "../director.js";
import { DollygripError } from "../error.js";
import type {
  Preset,
  RigDef,
  RigDefInit,
  ShotRequestInit,
  SpaceInit,
  Token,
  TransitionInit,
} from "../generated/types.js";
import { preset } from "../rig.js";
import type { Subjects } from "./subjects.js";
import type { Subject } from "./walls.js";

export interface RigProps {
  /** By default "third-person". */
  preset?: Preset;
  /** Changes to the preset, or a whole definition. */
  rig?: RigDefInit;
}

export function rigOf({ preset: name = "third-person", rig }: RigProps, space?: SpaceInit): RigDef {
  if (typeof rig === "string") {
    throw new DollygripError("argument", `rig takes changes; write preset="${rig}"`, "rig");
  }
  return preset(name, { space, ...rig });
}

export interface ShotProps extends RigProps {
  /** By default true, so that mounting a shot starts it. */
  active?: boolean;
  /** Of the active shots, the highest is live. Any beats the camera's own rig. */
  priority?: number;
  /** The blend into this shot, and out of it. */
  transition?: TransitionInit;
  /** By default, the camera's target. */
  follow?: Subject;
  lookAt?: Subject;
  /** For a group rig: the `group` of the targets to frame. */
  group?: number;
}

/** A mounted shot's props, whose `rig` keeps its identity while it is equal. */
export type ShotRef = { readonly current: ShotProps };

interface Entry {
  id: number;
  props: ShotProps;
  token?: Token | undefined;
  request?: ShotRequestInit | undefined;
}

const isSame = (a: ShotRequestInit, b: ShotRequestInit) =>
  a.priority === b.priority &&
  a.roles?.follow === b.roles?.follow &&
  a.roles?.lookAt === b.roles?.lookAt &&
  a.roles?.group === b.roles?.group;

export class Shots {
  readonly #entries = new Map<ShotRef, Entry>();
  /** A director cannot drop a rig, so later shots take over those of unmounted ones. */
  readonly #spare: number[] = [];

  constructor(
    private readonly director: Director,
    private readonly subjects: Subjects,
  ) {}

  update(mounted: ReadonlySet<ShotRef>): void {
    // The blend is that of the highest shot to have started, stopped or changed its roles.
    let leader: ShotProps | undefined;
    const lead = (props: ShotProps) => {
      if (!leader || (props.priority ?? 0) >= (leader.priority ?? 0)) leader = props;
    };
    for (const [shot, entry] of this.#entries) {
      if (mounted.has(shot)) continue;
      if (this.#ask(entry, undefined)) lead(entry.props);
      this.#spare.push(entry.id);
      this.#entries.delete(shot);
    }
    for (const shot of mounted) {
      const props = shot.current;
      const entry = this.#entries.get(shot) ?? { id: this.#addRig(props), props };
      this.#entries.set(shot, entry);
      if (props.preset !== entry.props.preset || props.rig !== entry.props.rig) {
        this.director.editRig(entry.id, rigOf(props, this.director.space));
      }
      entry.props = props;
      if (this.#ask(entry, this.#requestOf(entry))) lead(props);
    }
    if (leader?.transition) this.director.setNextTransition(leader.transition);
  }

  #addRig(props: ShotProps): number {
    const { director } = this;
    const rig = rigOf(props, director.space);
    const { rig: live, blend } = director.sample;
    const index = this.#spare.findIndex((id) => id !== live && id !== blend.fromRig);
    if (index < 0) return director.addRig(rig);
    const id = this.#spare.splice(index, 1)[0] as number;
    director.editRig(id, rig);
    return id;
  }

  /** None while the shot is not active, or a ref that it names is empty. */
  #requestOf({ id, props }: Entry): ShotRequestInit | undefined {
    const { active = true, priority, group } = props;
    if (!active) return undefined;
    const idOf = (subject: Subject) => (subject === undefined ? 0 : this.subjects.idOf(subject));
    const [follow, lookAt] = [idOf(props.follow), idOf(props.lookAt)];
    if (follow === undefined || lookAt === undefined) return undefined;
    return { rig: id, priority, roles: { follow, lookAt, group } };
  }

  /** Returns whether anything changed. */
  #ask(entry: Entry, request: ShotRequestInit | undefined): boolean {
    const { token, request: last } = entry;
    if (request && last ? isSame(request, last) : request === last) return false;
    entry.request = request;
    try {
      if (token && request) {
        this.director.amend(token, request);
        return true;
      }
      if (token) this.director.release(token);
    } catch (error) {
      // The game has revoked it, as by replacing the world.
      if (!(error instanceof DollygripError) || error.status !== "stale") throw error;
    }
    entry.token = request && this.director.acquire(request);
    return true;
  }
}

// The smaller modules. Each has an entry point of its name in bindings/js/src/slim.
import type { CFunction } from "./declarations.js";

/** Those of src/base/linked.h. */
export const PARTS = ["boom", "sequence", "plugins", "records", "solids"] as const;

export interface SlimModule {
  name: string;
  /** Its director's, as in dg_feature_NAME. */
  features: string[];
  parts: (typeof PARTS)[number][];
  functions: CFunction[];
}

const COMMON_HEADERS = "api status rig fields director shots comfort effects damping transition";

/** These are left out though their headers are kept, and so are known by names of their own. */
const APART: Record<string, string> = {
  dg_cutaway_drive: "cutaway",
  dg_director_preview: "preview",
  dg_director_record: "records",
  dg_preset_help: "preset-help",
  dg_world_add_box: "solids",
  dg_world_add_capsule: "solids",
  dg_world_add_plane: "solids",
  dg_world_add_sphere: "solids",
};

/** What a game is told that it lacks, when it calls a function that its module leaves out. */
export const featureOf = ({ name, header }: CFunction) => APART[name] ?? header;

export function slimModules(core: CFunction[]): SlimModule[] {
  const from = (...ownHeaders: string[]) => {
    const headers = [...COMMON_HEADERS.split(" "), ...ownHeaders];
    return core.filter((fn) => headers.includes(featureOf(fn)));
  };
  return [
    {
      name: "third-person",
      features: ["orbit", "boom", "blends", "shake"],
      parts: ["boom"],
      functions: from("aim", "capture", "world"),
    },
    {
      name: "2d",
      features: ["planar", "blends", "shake"],
      parts: ["plugins"],
      functions: from("2d"),
    },
  ];
}

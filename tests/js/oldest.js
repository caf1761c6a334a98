// The oldest release in each peer range, as the package that is installed in its name.
// Given to `node --import`, it makes every import take those.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

export const OLDEST = {
  "@dimforge/rapier3d-compat": "rapier-oldest",
  "@react-three/fiber": "fiber-oldest",
  "@react-three/rapier": "fiber-rapier-oldest",
  "jolt-physics": "jolt-oldest",
  react: "react-oldest",
  "react-dom": "react-dom-oldest",
  three: "three-oldest",
};

export function resolve(specifier, context, next) {
  const name = Object.keys(OLDEST).find((each) => `${specifier}/`.startsWith(`${each}/`));
  return next(name ? specifier.replace(name, OLDEST[name]) : specifier, context);
}

if (isMainThread && process.execArgv.includes(import.meta.url)) register(import.meta.url);

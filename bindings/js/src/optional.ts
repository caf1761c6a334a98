// The controls that no slim module has. A driver reaches them through here, and only the plain `init`
// supplies them, so a bundler drops their code from a slim game.
import type { Flight, Strategy, Viewer } from "./controls.js";
import { lacking } from "./failure.js";

interface Controls {
  flight: typeof Flight;
  strategy: typeof Strategy;
  viewer: typeof Viewer;
}

let supplied: Controls | undefined;

export function supplyControls(controls: Controls): void {
  supplied = controls;
}

export function controlClass<Name extends keyof Controls>(name: Name): Controls[Name] {
  if (!supplied) throw lacking(name);
  return supplied[name];
}

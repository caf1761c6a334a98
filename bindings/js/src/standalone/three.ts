// The source of dollygrip-three.min.js, which imports only "three".
export * from "../three/index.js";
export * from "./core.js";

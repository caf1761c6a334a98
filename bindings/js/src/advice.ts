// Compares a sample's advice with an aim, where both lie in the module's memory.
import { AimAdvice, AimSettings, AimState } from "./generated/layout.js";
import { bytes, float32s } from "./memory.js";

const LIMITS = ["yawMin", "yawMax", "pitchMin", "pitchMax", "zoomMin", "zoomMax"] as const;
const IN_ADVICE = [AimAdvice.sensitivityScale, ...LIMITS.map((key) => AimAdvice[key])];
const IN_AIM = [
  AimState.sensitivityScale,
  ...LIMITS.map((key) => AimState.settings + AimSettings[key]),
];

export function isNews(advice: number, aim: number): boolean {
  if (bytes[advice + AimAdvice.hasSuggestion]) return true;
  const limitsYaw = bytes[aim + AimState.settings + AimSettings.limitYaw];
  if (bytes[advice + AimAdvice.limitYaw] !== limitsYaw) return true;
  for (let i = 0; i < IN_AIM.length; i++) {
    const advised = float32s[(advice + (IN_ADVICE[i] as number)) >> 2];
    if (advised !== float32s[(aim + (IN_AIM[i] as number)) >> 2]) return true;
  }
  return false;
}

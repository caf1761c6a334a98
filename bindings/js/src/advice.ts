// Compares a sample's advice with an aim, where both lie in the module's memory.
import { AimAdvice, AimHistory, AimSettings, AimState } from "./generated/layout.js";
import { bytes, float32s, float64s, uint32s } from "./memory.js";

const ANGLE_LIMITS = ["yawMin", "yawMax", "pitchMin", "pitchMax"] as const;
// The angles are last, so that they can be left out.
const LIMITS = ["zoomMin", "zoomMax", ...ANGLE_LIMITS] as const;
const IN_ADVICE = [AimAdvice.sensitivityScale, ...LIMITS.map((key) => AimAdvice[key])];
const IN_AIM = [
  AimState.sensitivityScale,
  ...LIMITS.map((key) => AimState.settings + AimSettings[key]),
];

/** An aim that follows the rig has had the turn from the update itself. */
function isNewTurn(advice: number, history: number): boolean {
  const lag = float64s[(advice + AimAdvice.basisLag) >> 3];
  if (lag !== float64s[(history + AimHistory.basisLag) >> 3]) return true;
  const yaw = float64s[(advice + AimAdvice.turnYaw) >> 3];
  if (yaw === 0 && float64s[(advice + AimAdvice.turnPitch) >> 3] === 0) return false;
  const offered = (advice + AimAdvice.sequence) >> 2;
  const taken = (history + AimHistory.advised) >> 2;
  return uint32s[offered] !== uint32s[taken] || uint32s[offered + 1] !== uint32s[taken + 1];
}

export function isNews(advice: number, aim: number): boolean {
  if (bytes[advice + AimAdvice.hasSuggestion]) return true;
  if (isNewTurn(advice, aim + AimState.history)) return true;
  const limitsYaw = bytes[aim + AimState.settings + AimSettings.limitYaw];
  const keepsAngles = bytes[advice + AimAdvice.keepAngleLimits];
  if (!keepsAngles && bytes[advice + AimAdvice.limitYaw] !== limitsYaw) return true;
  const count = IN_AIM.length - (keepsAngles ? ANGLE_LIMITS.length : 0);
  for (let i = 0; i < count; i++) {
    const advised = float32s[(advice + (IN_ADVICE[i] as number)) >> 2];
    if (advised !== float32s[(aim + (IN_AIM[i] as number)) >> 2]) return true;
  }
  return false;
}

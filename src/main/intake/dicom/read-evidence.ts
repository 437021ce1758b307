import { secondsOfDay, type Evidence } from "../roles/evidence.ts";
import type { Attributes } from "./attributes.ts";
import { describeSeries, isoDate } from "./identity.ts";
import type { Groups } from "./read-images.ts";

/** What one frame's classic or Enhanced attributes say about its kind. */
export function readEvidence(attributes: Attributes, groups: Groups): Evidence {
  const timing = groups("MRTimingAndRelatedParametersSequence");
  const frameType = groups("MRImageFrameTypeSequence");
  const modifier = groups("MRModifierSequence");
  const techniques = [
    { SPIN: "SE", GRADIENT: "GR" }[attributes.code("EchoPulseSequence")],
    modifier.code("InversionRecovery") === "YES" && "IR",
    attributes.code("EchoPlanarPulseSequence") === "YES" && "EP",
  ];
  const type = frameType.code("FrameType") || attributes.code("ImageType");
  return {
    description: describeSeries(attributes),
    imageType: [type, frameType.code("ComplexImageComponent")].filter(Boolean).join("\\"),
    scanningSequence: attributes.code("ScanningSequence") || techniques.filter(Boolean).join("\\"),
    sequenceName: attributes.code("SequenceName") || attributes.code("PulseSequenceName"),
    statedWeighting: frameType.code("AcquisitionContrast"),
    repetitionMs: timing.number("RepetitionTime"),
    echoMs: groups("MREchoSequence").double("EffectiveEchoTime") ?? attributes.number("EchoTime"),
    inversionMs: modifier.double("InversionTimes") ?? attributes.number("InversionTime"),
    flipDegrees: timing.number("FlipAngle"),
    bValue: groups("MRDiffusionSequence").double("DiffusionBValue"),
    contrastAgent: readAgent(attributes, groups("ContrastBolusUsageSequence")),
    seconds: readSeconds(attributes, groups("FrameContentSequence")),
    seriesNumber: attributes.number("SeriesNumber"),
  };
}

function readAgent(attributes: Attributes, usage: Attributes): string {
  const isImplied =
    attributes.items("ContrastBolusAgentSequence").length > 0 || !!attributes.number("ContrastBolusVolume");
  return (
    usage.code("ContrastBolusAgentAdministered") || attributes.text("ContrastBolusAgent") || (isImplied ? "YES" : "")
  );
}

/** From the start of the study's day, so that a study may run past midnight. */
function readSeconds(attributes: Attributes, content: Attributes): number | undefined {
  const stamp = content.code("FrameAcquisitionDateTime") || attributes.code("AcquisitionDateTime");
  const seconds = secondsOfDay(stamp.slice(8) || attributes.code("AcquisitionTime") || attributes.code("SeriesTime"));
  const [day, studyDay] = [stamp.slice(0, 8) || attributes.code("AcquisitionDate"), attributes.code("StudyDate")];
  if (seconds === undefined || day === studyDay) return seconds;
  const isNextDay = Date.parse(isoDate(day)) - Date.parse(isoDate(studyDay)) === 86_400_000;
  return isNextDay ? seconds + 86_400 : seconds;
}

import type { StudyDetails } from "../cases/subject.ts";

export const DEMO_PATIENT = { PatientName: "Demo^Phantom", PatientID: "DEMO-0001" };

/** Only the generated phantom is offered a generated prior. */
export const isDemo = ({ patient }: StudyDetails): boolean =>
  patient.id === DEMO_PATIENT.PatientID && patient.name === DEMO_PATIENT.PatientName.replace("^", ", ");

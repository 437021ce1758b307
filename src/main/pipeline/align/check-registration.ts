import type { Finding } from "../../../core/alignment.ts";
import type { Mask } from "../../../core/image/volume.ts";
import { ROLE_NAMES, type Role } from "../../../core/roles.ts";
import { checkCoverage, checkThickness, isSlab } from "./check-coverage.ts";
import type { Registered } from "./register.ts";

/** See `measureMatch`, and docs/alignment.md for the measurements behind this. */
export const MIN_MATCH = 0.05;

const isMatched = ({ match }: Registered): boolean => match >= MIN_MATCH;

function checkOne(reference: Role, registered: Registered, brain: Mask): Finding[] {
  const { role, head, toReference, byReader } = registered;
  if (isSlab(head.view)) return checkThickness(role, head.view);
  const coverage = checkCoverage(role, head.fine, toReference, brain);
  if (isMatched(registered)) return coverage;
  const [name, referenceName] = [ROLE_NAMES[role], ROLE_NAMES[reference]];
  if (byReader) {
    const message = `The ${name} series was placed by hand, and matches the ${referenceName} series poorly there. Check the registration before relying on the result.`;
    return [{ check: "registration", role, stops: false, message }, ...coverage];
  }
  const message = `The ${name} series could not be registered to the ${referenceName} series. Check that both show the same patient's head, then move it into place by hand, choose another series or leave it out.`;
  return [{ check: "registration", role, stops: true, message }];
}

/** Whether each sequence matches the reference and covers its brain. */
export function checkRegistrations(reference: Role, registered: readonly Registered[], brain: Mask): Finding[] {
  const findings = registered.flatMap((one) => checkOne(reference, one, brain));
  const failures = findings.filter(({ check, stops }) => check === "registration" && stops);
  if (failures.length < Math.max(2, registered.length)) return findings;
  const message = `No other series matches the ${ROLE_NAMES[reference]} series, so the fault may lie with that one. Check it first.`;
  return [{ check: "registration", role: reference, stops: true, message }, ...findings];
}

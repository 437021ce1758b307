<script lang="ts">
  import { AXES, perAxis, type Axis, type Vec3 } from "../../core/geometry/vector.ts";
  import type { Role } from "../../core/roles.ts";
  import Amount from "../controls/Amount.svelte";
  import type { Check } from "./check.svelte.ts";

  const SHIFTS = ["Shift R to L", "Shift A to P", "Shift I to S"];
  const TURNS = ["Turn sagittal", "Turn coronal", "Turn axial"];

  let { check, role }: { check: Check; role: Role } = $props();

  const { shiftMm, turnDegrees, refine } = $derived(check.nudgeOf(role));
  const changed = (vector: Vec3, axis: Axis, value: number): Vec3 => perAxis((i) => (i === axis ? value : vector[i]));
</script>

<p class="quiet small">Drag in a view to shift it, or set:</p>
{#each AXES as axis (axis)}
  <Amount
    label={SHIFTS[axis]}
    unit="mm"
    value={shiftMm[axis]}
    range={[-30, 30]}
    limits={[-500, 500]}
    onchange={(value) => check.nudge(role, { shiftMm: changed(shiftMm, axis, value) })}
  />
{/each}
{#each AXES as axis (axis)}
  <Amount
    label={TURNS[axis]}
    unit="°"
    value={turnDegrees[axis]}
    range={[-30, 30]}
    limits={[-180, 180]}
    onchange={(value) => check.nudge(role, { turnDegrees: changed(turnDegrees, axis, value) })}
  />
{/each}
<div class="choices" role="group" aria-label="What the next run does with this position">
  <button class="compact grow" aria-pressed={refine} onclick={() => check.nudge(role, { refine: true })}>
    Refine from here
  </button>
  <button class="compact grow" aria-pressed={!refine} onclick={() => check.nudge(role, { refine: false })}>
    Use as it is
  </button>
</div>
<button class="compact" onclick={() => check.startFromScanner(role)}>Start from the scanner's position</button>

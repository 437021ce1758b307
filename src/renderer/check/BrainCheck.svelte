<script lang="ts">
  import type { Alignment } from "../../core/alignment.ts";
  import Amount from "../controls/Amount.svelte";
  import Section from "../controls/Section.svelte";
  import type { Check } from "./check.svelte.ts";
  import Findings from "./Findings.svelte";

  let { check, alignment }: { check: Check; alignment: Alignment } = $props();
</script>

<Section title="Brain outline">
  <Findings findings={alignment.findings.filter((finding) => finding.check === "brain")} />
  <p class="quiet small">The blue line should hold the whole brain. Tumour outside it is not segmented.</p>
  {#if !alignment.asGiven}<Amount
      label="Extend by"
      unit="mm"
      value={check.amendments.brainMarginMm ?? check.case.run.request.corrections.brainMarginMm ?? 0}
      range={[0, 15]}
      onchange={(brainMarginMm) => (check.amendments = { ...check.amendments, brainMarginMm })}
    />{/if}
</Section>

<script lang="ts">
  import type { ReportView } from "../../core/ipc/report-requests.ts";
  import { readableTime } from "../cases/wording.ts";
  import Section from "../controls/Section.svelte";
  import { veil } from "../state/privacy.svelte.ts";
  import type { Reporting } from "./reporting.svelte.ts";

  let { reporting, view }: { reporting: Reporting; view: ReportView } = $props();

  const standing = $derived(view.isSigned ? view.signatures.at(-1)?.version : undefined);
  const picked = $derived(reporting.version ?? standing);
  const pick = (version?: number): void => void (reporting.version = version === standing ? undefined : version);
</script>

<Section title="Versions">
  <div class="stack">
    {#if !view.isSigned}
      <button aria-current={picked === undefined} onclick={() => pick()}>
        Draft <span class="quiet grow">Not signed</span>
      </button>
    {/if}
    {#each view.signatures.toReversed() as { version, signer, signedAt } (version)}
      <button aria-current={picked === version} onclick={() => pick(version)}>
        Version {version}
        <bdi class="quiet grow clipped">{veil(signer, "Signed")}</bdi>
        <span class="quiet small figure">{veil(readableTime(signedAt), "")}</span>
      </button>
    {/each}
  </div>
</Section>

<style>
  div {
    gap: 4px;
  }
  button {
    gap: 10px;
    text-align: left;
  }
</style>

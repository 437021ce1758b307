<script lang="ts">
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import type { Outcome } from "../../core/ipc/contract.ts";
  import type { ProviderReport } from "../../core/ipc/settings.ts";
  import { PROVIDER_NAMES, PROVIDERS, type ProviderWish } from "../../core/segmentation.ts";
  import { bridge } from "../bridge/bridge.ts";
  import Note from "../controls/Note.svelte";
  import { veilWithin } from "../state/privacy.svelte.ts";

  let { chosen, choose }: { chosen: ProviderWish; choose: (provider: ProviderWish) => unknown } = $props();

  let outcome = $state.raw<Outcome<ProviderReport>>();
  const report = $derived(outcome?.status === "done" ? outcome.value : undefined);

  void bridge.request("checkProviders", {}).then((checked) => (outcome = checked));
</script>

{#snippet option(provider: ProviderWish, title: string, isOffered: boolean)}
  <label class={["row", { quiet: !isOffered }]}>
    <input
      type="radio"
      name="provider"
      disabled={!isOffered}
      checked={chosen === provider}
      onchange={() => choose(provider)}
    />
    {title}
  </label>
{/snippet}

<section class="stack" aria-label="Where the networks run">
  <h2>Where the networks run</h2>
  <div class="options">
    {@render option("auto", "Automatic", true)}
    {#if report}
      <Note tone="info">The fastest that gives the CPU's results: here, {PROVIDER_NAMES[report.automatic]}.</Note>
    {:else if outcome?.status === "failed"}
      <Note tone="error">{veilWithin(outcome.message)}</Note>
    {:else}
      <p class="row quiet small" role="status"><LoaderCircle size={14} class="spin" /> Trying each of them…</p>
    {/if}
    {#each PROVIDERS as provider (provider)}
      {const verdict = $derived(report?.providers.find((one) => one.provider === provider))}
      {@render option(provider, PROVIDER_NAMES[provider], verdict?.works ?? provider === "cpu")}
      <div>
        {#if verdict}<Note tone={verdict.works ? "success" : "info"}>{verdict.reason}</Note>{/if}
      </div>
    {/each}
  </div>
</section>

<style>
  label {
    line-height: 17px;
  }
  .options {
    display: grid;
    grid-template-columns: 110px 1fr;
    align-items: start;
    gap: 7px 10px;
  }
</style>

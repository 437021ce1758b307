<script lang="ts">
  import type { ReportView } from "../../core/ipc/report-requests.ts";
  import Note from "../controls/Note.svelte";
  import { privacy, veil } from "../state/privacy.svelte.ts";

  let { view }: { view: ReportView } = $props();

  const { signed } = $derived(view);
  const isStanding = $derived(view.isSigned && signed?.signature.version === view.signatures.at(-1)?.version);
</script>

<div class="stack" data-testid="report-standing">
  {#if !signed}
    <Note tone="info">This is a draft, and says so on every page until it is signed.</Note>
  {:else if !isStanding}
    <Note tone="warning">The case has changed since version {signed.signature.version} was signed.</Note>
  {:else}
    <Note tone="success">Signed by <bdi>{veil(signed.signature.signer, "the reader")}</bdi>.</Note>
    {#if signed.figures !== view.figures}
      <Note tone="warning">
        A new draft would give other figures, as after a change to an earlier study. Amend the report to see them.
      </Note>
    {/if}
  {/if}
  {#if privacy.isHiding}
    <Note tone="info">Identities are hidden on the screen only. What you print, save or copy has them.</Note>
  {:else if view.unprintable.length > 0}
    <Note tone="warning">
      The report's fonts lack {view.unprintable.slice(0, 12).join(" ")}. It gives their Unicode numbers instead.
    </Note>
  {/if}
</div>

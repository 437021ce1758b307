<script lang="ts">
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { statusOf, type ListedCase } from "../../core/cases/summary.ts";
  import { ROLE_NAMES } from "../../core/roles.ts";
  import { formatVolume, lesionVolumeMl, NOT_ASSESSABLE } from "../../core/volumes.ts";
  import { app } from "../state/app.svelte.ts";
  import { veil } from "../state/privacy.svelte.ts";
  import { dotted, listed as joined, patientDetails, patientTitle, readableDate } from "../text.ts";
  import { readableTime } from "./wording.ts";

  let { listed, ondelete }: { listed: ListedCase; ondelete: () => void } = $props();

  const { id, study, summary } = $derived(listed);
  const status = $derived(statusOf(summary));
  const volumeMl = $derived(lesionVolumeMl(summary.volumesMl));
  const isCore = $derived(summary.volumesMl.whole === NOT_ASSESSABLE && volumeMl !== NOT_ASSESSABLE);
  const missing = $derived(listed.missingRoles.map((role) => ROLE_NAMES[role]));
</script>

<tr>
  <td>
    <button class="open" onclick={() => app.openCase(id)}>
      <bdi class="clipped">{patientTitle(study)}</bdi>
      {#if app.opening?.id === id}<LoaderCircle size={13} class="spin" />{/if}
    </button>
    <p class="quiet small clipped">{patientDetails(study)}</p>
  </td>
  <td>
    <p class="figure">{readableDate(study.date) || "No date"}</p>
    <p class="quiet small clipped"><bdi>{veil(study.description, "")}</bdi></p>
  </td>
  <td>
    <p class="status" data-status={status}>{status}</p>
    {#if app.case?.saver.caseId === id}<p class="quiet small">Open now</p>{/if}
  </td>
  <td class="number">
    <p class="figure">{dotted(isCore && "Core", formatVolume(volumeMl))}</p>
    {#if missing.length > 0}<p class="missing small">Without {joined(missing)}</p>{/if}
  </td>
  <td>
    <p class="figure">{veil(readableTime(listed.changedAt))}</p>
    <p class="quiet small clipped">{joined(listed.networks)}</p>
  </td>
  <td><button class="icon delete" title="Delete this case" onclick={ondelete}><Trash size={15} /></button></td>
</tr>

<style>
  tr {
    position: relative;
    height: 52px;
    border-top: 1px solid var(--line);
  }
  tr:hover,
  tr:focus-within {
    background: var(--raised);
  }
  button {
    border: none;
    background: none;
  }
  .open {
    display: flex;
    max-width: 100%;
    height: auto;
    padding: 0;
    font-weight: 600;
  }
  /* The whole row opens the case. */
  .open::after {
    position: absolute;
    inset: 0;
    content: "";
  }
  .delete {
    position: relative;
    color: var(--quiet);
  }
  .delete:hover {
    color: var(--error);
  }
  .missing {
    color: var(--warning);
  }
  .status::before {
    display: inline-block;
    width: 7px;
    height: 7px;
    margin: 0 7px 1px 0;
    border-radius: 50%;
    background: var(--tone, var(--quiet));
    content: "";
  }
  [data-status="Not checked"] {
    --tone: var(--warning);
  }
  [data-status="In progress"] {
    --tone: var(--accent);
  }
  [data-status="Signed"] {
    --tone: #b79cff;
  }
  [data-status="Reviewed"] {
    --tone: #5fd38d;
  }
</style>

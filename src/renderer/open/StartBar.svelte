<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import type { CaseSubject } from "../../core/cases/subject.ts";
  import { filledRoles } from "../../core/roles.ts";
  import type { RoleDoubt } from "../../core/study.ts";
  import Note from "../controls/Note.svelte";
  import { app } from "../state/app.svelte.ts";
  import ModelSelect from "./ModelSelect.svelte";
  import { costOfMissing, obstacle } from "./role-choice.ts";

  let { subject, doubts, isScanning }: { subject: CaseSubject; doubts: readonly RoleDoubt[]; isScanning: boolean } =
    $props();

  const roles = $derived(filledRoles(subject.series));
  const inTheWay = $derived(isScanning ? "The series may grow until the scan has finished." : obstacle(roles, doubts));
  const remark = $derived(inTheWay ?? costOfMissing(roles));
</script>

<footer class="row">
  <div class="grow">
    <Note tone={isScanning ? "info" : remark ? "warning" : "success"}>{remark ?? "All four sequences are here."}</Note>
  </div>
  <label class="row">
    <span class="quiet">Model</span>
    <ModelSelect />
  </label>
  <button class="primary" disabled={inTheWay !== undefined} onclick={() => app.segment(subject)}>
    <Play size={14} /> Segment
  </button>
</footer>

<style>
  footer {
    gap: 16px;
    min-height: 55px;
    padding: 8px 20px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  label {
    flex: none;
  }
</style>

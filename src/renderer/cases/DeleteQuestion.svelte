<script lang="ts">
  import type { ListedCase, UnreadableCase } from "../../core/cases/summary.ts";
  import { counted, dotted, patientDetails, patientTitle, studyDetails } from "../text.ts";
  import { library } from "./library.svelte.ts";
  import Question from "./Question.svelte";

  let { doomed, onclose }: { doomed: ListedCase | UnreadableCase; onclose: () => void } = $props();

  const edits = $derived("summary" in doomed ? doomed.summary.edits : 0);

  function confirm(): void {
    void library.delete(doomed.id);
    onclose();
  }
</script>

<Question title="Delete this case?" decline="Keep it" {onclose}>
  {#if "study" in doomed}
    <div>
      <h3><bdi>{patientTitle(doomed.study)}</bdi></h3>
      <p class="quiet">{dotted(patientDetails(doomed.study), studyDetails(doomed.study))}</p>
    </div>
  {/if}
  <p>
    It goes to the system's bin{edits > 0 ? ` with its ${counted(edits, "edit")}` : ""}, and any signed report of it
    goes too. The images that it was made from are not touched.
  </p>
  {#snippet action()}<button class="danger" onclick={confirm}>Move to the bin</button>{/snippet}
</Question>

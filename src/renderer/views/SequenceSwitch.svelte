<script lang="ts">
  import type { Snippet } from "svelte";
  import { ROLE_NAMES, ROLES, type Role } from "../../core/roles.ts";
  import CommandButton from "../controls/CommandButton.svelte";
  import type { Case } from "../state/case.svelte.ts";
  import { capitalised } from "../text.ts";

  const COMMAND_OF = { t1: "showT1", t1c: "showT1c", t2: "showT2", flair: "showFlair" } as const;

  let { shown, pressed, children }: { shown: Case; pressed: Role | undefined; children?: Snippet } = $props();
</script>

<div class="choices" role="group" aria-label="Sequence">
  {#each ROLES as role (role)}
    <CommandButton command={COMMAND_OF[role]} pressed={pressed === role} disabled={!shown.run.sequences[role]}>
      {capitalised(ROLE_NAMES[role])}
    </CommandButton>
  {/each}
  {@render children?.()}
</div>

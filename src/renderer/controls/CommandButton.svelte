<script lang="ts">
  import type { Snippet } from "svelte";
  import { tooltip, type CommandName } from "../../core/commands.ts";
  import { runCommand } from "../shell/run-command.ts";

  interface Props {
    command: CommandName;
    pressed?: boolean;
    disabled?: boolean;
    class?: string;
    children: Snippet;
  }
  let { command, pressed, disabled, class: kind, children }: Props = $props();
</script>

<!-- A click leaves the focus where it was, so that the space bar and Enter stay with the images. -->
<button
  class={kind}
  title={tooltip(command)}
  aria-pressed={pressed}
  {disabled}
  onmousedown={(event) => event.preventDefault()}
  onclick={() => runCommand(command)}
>
  {@render children()}
</button>

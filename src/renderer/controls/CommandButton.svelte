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

<button class={kind} title={tooltip(command)} aria-pressed={pressed} {disabled} onclick={() => runCommand(command)}>
  {@render children()}
</button>

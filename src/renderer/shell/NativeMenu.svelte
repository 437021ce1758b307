<script lang="ts">
  import { commandEntries } from "../../core/commands.ts";
  import type { Request } from "../../core/ipc/contract.ts";
  import { bridge } from "../bridge/bridge.ts";
  import { followRecentCases, recentCases } from "../cases/recent.svelte.ts";
  import { veil } from "../state/privacy.svelte.ts";
  import { dotted, patientTitle, readableDate } from "../text.ts";
  import { TEXT_FIELDS } from "./keys.ts";
  import { ACTIONS, isPossible } from "./run-command.ts";

  const NAMES = commandEntries().map(([name]) => name);
  const LONGEST_NAME = 60;

  let focused = $state<Element | null>();

  const menu: Request<"setMenu"> = $derived({
    disabled: NAMES.filter((name) => !isPossible(name)),
    ticked: NAMES.filter((name) => ACTIONS[name].isOn?.()),
    isTyping: focused?.matches(TEXT_FIELDS) ?? false,
    recent: recentCases().map(({ id, study }) => ({
      id,
      label: dotted(
        patientTitle(study).slice(0, LONGEST_NAME),
        readableDate(study.date),
        veil(study.description, "").slice(0, LONGEST_NAME),
      ),
    })),
  });
  // As text, so that the menu is built again only when it changes.
  const menuText = $derived(JSON.stringify(menu));

  $effect(() => void bridge.request("setMenu", JSON.parse(menuText) as Request<"setMenu">));
  followRecentCases();
</script>

<svelte:document bind:activeElement={focused} />

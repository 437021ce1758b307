<script lang="ts">
  import type { Outcome } from "../../core/ipc/contract.ts";
  import type { FolderSetting, SettingsView } from "../../core/ipc/settings.ts";
  import { bridge } from "../bridge/bridge.ts";
  import Dialog from "../controls/Dialog.svelte";
  import Note from "../controls/Note.svelte";
  import { app } from "../state/app.svelte.ts";
  import { display } from "../state/display.svelte.ts";
  import FolderChoice from "./FolderChoice.svelte";
  import ProviderChoice from "./ProviderChoice.svelte";

  let settings = $state.raw<SettingsView>();
  let failure = $state<string>();

  async function take(request: Promise<Outcome<SettingsView>>): Promise<void> {
    const outcome = await request;
    failure = outcome.status === "failed" ? outcome.message : undefined;
    if (outcome.status === "done") settings = outcome.value;
  }

  async function changeFolder(how: "chooseFolder" | "resetFolder", which: FolderSetting): Promise<void> {
    await take(bridge.request(how, { which }));
    await app.refresh();
  }

  void take(bridge.request("settings", {}));
</script>

<Dialog title="Settings" onclose={() => (display.dialog = undefined)}>
  <div class="stack">
    {#if settings}
      <ProviderChoice
        chosen={settings.provider}
        choose={(provider) => take(bridge.request("setProvider", { provider }))}
      />
      <FolderChoice
        title="Model folder"
        folder={settings.modelFolder ?? "None: the bundled networks are used"}
        isDefault={!settings.modelFolder}
        remark="Networks that you have trained and exported. They are then offered first when a study is segmented."
        change={(how) => changeFolder(how, "modelFolder")}
      />
      <FolderChoice
        title="Case folder"
        folder={settings.caseFolder}
        isDefault={settings.isDefaultCaseFolder}
        remark="Cases hold patient details and images. Those already saved are not moved."
        change={(how) => changeFolder(how, "caseFolder")}
      />
    {/if}
    {#if failure}<div role="alert"><Note tone="error">{failure}</Note></div>{/if}
  </div>
</Dialog>

<style>
  .stack {
    gap: 18px;
    width: 600px;
  }
</style>

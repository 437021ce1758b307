<script lang="ts">
  interface Props {
    title: string;
    folder: string;
    isDefault: boolean;
    remark: string;
    change: (how: "chooseFolder" | "resetFolder") => unknown;
  }
  let { title, folder, isDefault, remark, change }: Props = $props();
</script>

<section class="stack" aria-label={title}>
  <div class="row">
    <h2 class="grow">{title}</h2>
    <button class="compact" onclick={() => change("chooseFolder")}>Choose…</button>
    <button class="compact" disabled={isDefault} onclick={() => change("resetFolder")}>Use the default</button>
  </div>
  <p class="folder">{folder}</p>
  <p class="quiet small">{remark}</p>
</section>

<style>
  section {
    gap: 3px;
  }
  .folder {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>

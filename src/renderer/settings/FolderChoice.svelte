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
  <h2>{title}</h2>
  <div class="row">
    <p class="grow folder">{folder}</p>
    <button onclick={() => change("chooseFolder")}>Choose…</button>
    <button disabled={isDefault} onclick={() => change("resetFolder")}>Use the default</button>
  </div>
  <p class="quiet small">{remark}</p>
</section>

<style>
  section {
    gap: 5px;
  }
  .folder {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>

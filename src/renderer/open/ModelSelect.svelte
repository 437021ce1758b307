<script lang="ts">
  import { app } from "../state/app.svelte.ts";
</script>

<select bind:value={app.model}>
  {#each app.models as { name, title } (name)}<option value={name}>{title}</option>{/each}
</select>

import type { Reply } from "../../core/ipc/contract.ts";
import { toggled } from "../../core/lists.ts";
import type { Format } from "../../core/transfer/formats.ts";
import type { Case } from "../state/case.svelte.ts";

export type ChosenFile = NonNullable<Reply<"readImport">>;

type Dialog =
  { readonly kind: "export"; readonly whyNoDicom?: string } | { readonly kind: "import"; readonly file?: ChosenFile };

class Transfer {
  /** It shows only while its case does. */
  dialog = $state.raw<Dialog & { readonly shown: Case }>();
  /** The reader's last choice, which lasts from case to case. */
  formats = $state.raw<readonly Format[]>(["pdf", "seg", "sr"]);

  toggle(format: Format): void {
    this.formats = toggled(this.formats, format);
  }
}

export const transfer = new Transfer();

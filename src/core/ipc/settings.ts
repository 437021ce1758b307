import type { Letterhead } from "../letterhead.ts";
import type { Provider, ProviderWish } from "../segmentation.ts";

export const FOLDER_SETTINGS = ["modelFolder", "caseFolder"] as const;
export type FolderSetting = (typeof FOLDER_SETTINGS)[number];

/** The folders are for showing. The page changes them only by asking for a dialog. */
export interface SettingsView extends Letterhead {
  readonly provider: ProviderWish;
  readonly modelFolder?: string;
  readonly caseFolder: string;
  readonly isDefaultCaseFolder: boolean;
}

export interface ProviderReport {
  /** What "auto" comes to. */
  readonly automatic: Provider;
  readonly providers: readonly {
    readonly provider: Provider;
    readonly works: boolean;
    readonly preferred: boolean;
    readonly reason: string;
  }[];
}

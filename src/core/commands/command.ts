export const MENUS = ["File", "Edit", "View", "Overlay", "Tools", "Lesions", "Measure", "Report", "Help"] as const;

/** Something that the reader can do from the menu, by a key, and usually by a button. */
export interface CommandInfo {
  readonly title: string;
  readonly menu: (typeof MENUS)[number];
  /** In a menu, a line parts neighbours of different groups. */
  readonly group?: string;
  /**
   * Electron's accelerators, with "Ctrl" for Command on a Mac and modifiers in the order Ctrl, Alt, Shift: "B", "[",
   * "Up", "Ctrl+Shift+Z". The first is the one shown.
   */
  readonly keys?: readonly string[];
  /** It lasts until its key is let go, so the menu only shows it. */
  readonly isHeld?: boolean;
}

export type CommandTable = Record<string, CommandInfo>;

/** What each command of a table does in the page. */
export type Actions<Table extends CommandTable> = Record<keyof Table, () => unknown>;

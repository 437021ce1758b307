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
  /** The menu shows a tick while its action `isOn`. */
  readonly isSwitch?: boolean;
}

export type CommandTable = Record<string, CommandInfo>;

/** What a command does in the page. The menu follows the two questions, which must be cheap and change nothing. */
export type Action = (() => unknown) & { readonly applies?: () => unknown; readonly isOn?: () => boolean };

export type Actions<Table extends CommandTable> = Record<keyof Table, Action>;

/** An action that does nothing, and is grey in the menu, while `subject` gives nothing. */
export function when<Subject>(subject: () => Subject | false | undefined, act: (subject: Subject) => unknown): Action {
  const action = (): unknown => {
    const found = subject();
    return found && act(found);
  };
  return Object.assign(action, { applies: subject });
}

export const ticked = (isOn: () => boolean, action: Action): Action => Object.assign(action, { isOn });

/** For an action that copes by itself with having nothing to do: the menu then shows it grey. */
export function greyUnless(holds: () => unknown, action: Action): Action {
  const { applies = () => true } = action;
  return Object.assign(action, { applies: () => applies() && holds() });
}

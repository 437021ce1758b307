/** Which of the shell's own dialogs shows, and how many dialogs of any kind are open. */
export const dialogs = $state<{ shown?: "shortcuts" | "settings" | "about"; openCount: number }>({ openCount: 0 });

export const closeDialog = (): void => (dialogs.shown = undefined);

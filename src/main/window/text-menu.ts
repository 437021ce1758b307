import { Menu, type BrowserWindow } from "electron";

/** The usual menu of a right click, in text fields and on selected text. Elsewhere that button changes the grey levels. */
export function offerTextMenu(window: BrowserWindow): void {
  window.webContents.on("context-menu", (_event, { isEditable, selectionText, editFlags }) => {
    if (!isEditable && !selectionText) return;
    Menu.buildFromTemplate([
      { role: "cut", enabled: editFlags.canCut },
      { role: "copy", enabled: editFlags.canCopy },
      { role: "paste", enabled: editFlags.canPaste },
      { role: "selectAll", enabled: isEditable },
    ]).popup({ window });
  });
}

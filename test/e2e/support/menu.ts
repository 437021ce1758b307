import type { Workstation } from "./launch.ts";

/** The native menu is beyond a test's mouse. Commands' items have their names as ids. */
export const menuItem = ({ electron }: Workstation, id: string) =>
  electron.evaluate(({ Menu }, id) => {
    const { enabled, checked, role, submenu } = Menu.getApplicationMenu()!.getMenuItemById(id)!;
    return { enabled, checked, role, labels: submenu?.items.map(({ label }) => label) };
  }, id);

/** Waits for the item to be enabled. `index` picks from its submenu. */
export async function chooseFromMenu(app: Workstation, id: string, index?: number) {
  while (!(await menuItem(app, id)).enabled) await app.page.waitForTimeout(20);
  await app.electron.evaluate(
    ({ Menu, BrowserWindow }, { id, index }) => {
      const item = Menu.getApplicationMenu()!.getMenuItemById(id)!;
      const [window] = BrowserWindow.getAllWindows();
      (index === undefined ? item : item.submenu!.items[index]).click(undefined, window, window.webContents);
    },
    { id, index },
  );
}

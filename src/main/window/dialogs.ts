import { dialog, type BrowserWindow, type OpenDialogOptions } from "electron";
import { unlistFromRecent } from "./unlist-recent.ts";

const QUESTIONS = {
  folder: { title: "Open a folder of DICOM or NIfTI files", properties: ["openDirectory"] },
  files: { title: "Open DICOM, NIfTI or zip files", properties: ["openFile", "multiSelections"] },
  results: { title: "Export the results to", buttonLabel: "Export", properties: ["openDirectory", "createDirectory"] },
  labels: { title: "Import a DICOM SEG, an RTSTRUCT or NIfTI labels", buttonLabel: "Import", properties: ["openFile"] },
  logo: {
    title: "Choose a logo",
    properties: ["openFile"],
    filters: [{ name: "PNG or JPEG", extensions: ["png", "jpg", "jpeg"] }],
  },
  modelFolder: { title: "Choose a model folder", properties: ["openDirectory"] },
  caseFolder: { title: "Keep cases in", properties: ["openDirectory", "createDirectory"] },
} satisfies Record<string, OpenDialogOptions>;

/** Empty when the reader leaves the dialog. Folders are often named after patients, so the system is not to list them. */
export async function askForPaths(window: BrowserWindow, question: keyof typeof QUESTIONS): Promise<string[]> {
  const options = QUESTIONS[question];
  const properties = [...options.properties, "dontAddToRecent" as const];
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { ...options, properties });
  void unlistFromRecent(filePaths);
  return canceled ? [] : filePaths;
}

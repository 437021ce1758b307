/**
 * electron-builder's hook. It also stops a run by hand that names another runtime.
 * @param {import("electron-builder").AfterPackContext} context
 */
export default function refuseUnmarkedFallback({ packager: { config } }) {
  if (config.electronDist && !config.extraMetadata?.testBuild) {
    throw new Error('Only a test build may use another runtime than the official Electron. Use "npm run package".');
  }
}

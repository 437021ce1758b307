# Read by `npm run package`: see docs/installing.md.
appId: org.gliometer.workstation
productName: Gliometer
artifactName: gliometer-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: packaging
extraMetadata:
  main: out/main/program.js
  desktopName: gliometer.desktop
beforePack: scripts/package/refuse-unmarked-fallback.mjs
# There is no updater, and onnxruntime ships prebuilt for Node-API.
publish: null
npmRebuild: false
electronLanguages: [en, en-GB, en-US]

files:
  - out/{fonts,main,preload,renderer}/**
  - out/third-party-licences.txt
  - models/*.{onnx,json}
  - packaging/icons/256x256.png
  - out/node_modules/**

# The system loads native libraries only from real files.
asarUnpack:
  - out/node_modules/onnxruntime-*/**

extraResources:
  - LICENSE
  - models/README.md
  - { from: out/third-party-licences.txt, to: third-party-licences.txt }

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  loadBrowserProcessSpecificV8Snapshot: false
  # Gliometer has no cookies, and this would ask for the user's keychain.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

toolsets:
  # Unlike the default, this runtime needs no libfuse2 and its launcher keeps Chromium's sandbox.
  appimage: 1.0.3

linux:
  # scripts/package/build-deb.mjs makes the deb from the same files.
  target: [AppImage, tar.gz]
  icon: packaging/icons
  category: Science;MedicalSoftware
  executableName: gliometer
  syncDesktopName: true

win:
  target: [nsis, portable]
  icon: packaging/icons/1024x1024.png
  extraFiles:
    - { from: packaging/windows/gliometer.cmd, to: bin/gliometer.cmd }
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  differentialPackage: false
  packElevateHelper: false
portable:
  artifactName: gliometer-${version}-${os}-${arch}-portable.${ext}

mac:
  target: dmg
  icon: packaging/icons/1024x1024.png
  category: public.app-category.medical
  # As onnxruntime needs.
  minimumSystemVersion: "14.0"
  # Apple silicon runs no unsigned code. A signature without an identity cannot use the hardened runtime.
  identity: "-"
  hardenedRuntime: false
dmg:
  writeUpdateInfo: false

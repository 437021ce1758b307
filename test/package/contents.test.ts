import { listPackage } from "@electron/asar";
import { FuseV1Options, getCurrentFuseWire } from "@electron/fuses";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { hasOfficial } from "../../scripts/electron-runtime.mjs";
import { programPath } from "../../src/main/paths.ts";
import { VERSION } from "../../src/main/version.ts";
import { scratchFolders } from "../support/scratch.ts";
import { built, confinedUsers, describeBuilt, packagedProgram } from "./support/built.ts";
import { ISOLATED } from "./support/confine.ts";

const newFolder = scratchFolders();
const newUser = confinedUsers();
const resource = (name: string) => join(built.unpacked, "resources", name);
const output = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: "utf8" });

describeBuilt("the Linux packages", () => {
  test("have their fuses set", async () => {
    const wire = await getCurrentFuseWire(packagedProgram());
    const isOn = (name: keyof typeof FuseV1Options) => String.fromCharCode(wire[FuseV1Options[name]]);
    expect(isOn("RunAsNode")).toBe("0");
    expect(isOn("EnableNodeOptionsEnvironmentVariable")).toBe("0");
    expect(isOn("EnableNodeCliInspectArguments")).toBe("0");
    expect(isOn("GrantFileProtocolExtraPrivileges")).toBe("0");
    expect(isOn("OnlyLoadAppFromAsar")).toBe("1");
    expect(isOn("EnableEmbeddedAsarIntegrityValidation")).toBe("1");
  });

  test("ignore Node's variables and its inspector, and give their own version", async () => {
    const env = { ELECTRON_RUN_AS_NODE: "1", NODE_OPTIONS: "--require=./absent.js" };
    const { code, stdout, stderr } = await newUser().run([packagedProgram(), "--inspect=0", "--version"], env);
    expect([code, stdout]).toEqual([0, `${VERSION}${hasOfficial() ? "" : " (test build)"}\n`]);
    expect(stderr).not.toContain("Debugger listening");
  });

  test("are named as test builds when made with the fallback, and match their checksums", () => {
    const stem = `gliometer-${VERSION}${hasOfficial() ? "" : "-test-build"}-linux-${process.arch}`;
    expect([built.tarball, built.deb].map((path) => basename(path))).toEqual([`${stem}.tar.gz`, `${stem}.deb`]);
    const checked = execFileSync("sha256sum", ["-c", "SHA256SUMS-linux.txt"], { cwd: dirname(built.deb) });
    expect(String(checked)).toBe(`${stem}.tar.gz: OK\n${stem}.deb: OK\n`);
  });

  test("hold the models, this system's binaries alone, and no sources or tools", () => {
    const files = listPackage(resource("app.asar"), { isPack: false });
    const models = readdirSync(programPath("models")).filter((name) => /\.(onnx|json)$/.test(name));
    expect(files).toEqual(expect.arrayContaining(models.map((name) => `/models/${name}`)));
    const native = `/out/node_modules/onnxruntime-node/bin/napi-v6/linux/${process.arch}`;
    expect(files.filter((file) => /\.(node|dll|dylib|exe|so(\.\d+)*)$/.test(file))).toEqual([
      `${native}/libonnxruntime.so.1`,
      `${native}/onnxruntime_binding.node`,
    ]);
    expect(files.filter((file) => /^\/(node_modules|src|test|scripts)|\.(ts|map|py)$/.test(file))).toEqual([]);
  });

  test("hold the licences of libraries, fonts, WebAssembly, the runtime and the weights", () => {
    const notices = readFileSync(resource("third-party-licences.txt"), "utf8").split(/^={80}\n/m);
    const noticeOf = (name: string) => notices.find((notice) => notice.split(/\s/)[0] === name);
    for (const name of ["svelte", "Cornerstone3D", "dcmjs", "pdfkit", "onnxruntime"]) {
      expect(noticeOf(name), name).toContain("Permission is hereby granted");
    }
    for (const name of ["@fontsource-variable/inter", "@expo-google-fonts/inter", "@embedpdf/fonts-sc"]) {
      expect(noticeOf(name), name).toMatch(/open font license/i);
    }
    for (const name of ["elastix", "ITK", "OpenJPEG", "CharLS"]) expect(noticeOf(name), name).toMatch(/copyright/i);
    for (const name of ["../LICENSE.electron.txt", "../LICENSES.chromium.html", "LICENSE", "models/README.md"]) {
      expect(existsSync(resource(name)), name).toBe(true);
    }
  });

  test("the deb installs the same program, with a command, a launcher and the sandbox's helper", () => {
    const root = newFolder();
    output("dpkg-deb", "--extract", built.deb, root);
    expect(output("diff", "-r", join(root, "opt/Gliometer"), built.unpacked)).toBe("");
    expect(output("desktop-file-validate", join(root, "usr/share/applications/gliometer.desktop"))).toBe("");
    const listing = output("dpkg-deb", "--contents", built.deb);
    expect(listing).toContain("./usr/bin/gliometer -> /opt/Gliometer/gliometer\n");
    expect(listing.match(/^-..s.*/gm)).toEqual([expect.stringMatching(/^-rwsr-xr-x root\/root .*\/chrome-sandbox$/)]);
    expect(listing).not.toMatch(/^[-d](....w|.......w|......-)/m);
  });

  test.skipIf(hasOfficial())("a release refuses the fallback runtime", () => {
    const out = newFolder();
    const release = [process.execPath, programPath("scripts/run.mjs"), "package", "--release", "--out", out];
    const env = { ...process.env, ELECTRON_MIRROR: "http://127.0.0.1:4242/" };
    const { status, stderr } = spawnSync("unshare", [...ISOLATED, ...release], { env, encoding: "utf8" });
    expect([status, readdirSync(out)]).toEqual([1, []]);
    expect(stderr).toContain("A release needs the official Electron runtime");
  });
});

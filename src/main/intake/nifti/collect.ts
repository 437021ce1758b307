import { basename, sep } from "node:path";
import { compareText, makeId, type FoundStudy } from "../catalogue.ts";
import { explain } from "../files/explain.ts";
import type { InputFile } from "../files/input-file.ts";
import { readStored } from "../files/read-bytes.ts";
import { groupBy } from "../group-by.ts";
import { splitIntoCases } from "./cases.ts";
import { nameBySidecars } from "./converted.ts";
import { DECATHLON_CHANNELS, describeNifti, type NiftiFile } from "./describe.ts";
import { readNiftiHeader, type NiftiHeader } from "./header.ts";
import { readPlain } from "./load.ts";
import { NIFTI_ENDING, readName } from "./names.ts";
import { readSidecar, type JsonFiles } from "./sidecars.ts";

interface NiftiCollection {
  /** Takes a NIfTI or JSON file, and returns false for any other. */
  add(file: InputFile): Promise<boolean>;
  list(): FoundStudy[];
}

export function collectNifti(): NiftiCollection {
  const files: NiftiFile[] = [];
  const jsonFiles = new Map<string, InputFile>();
  return {
    async add(file) {
      if (NIFTI_ENDING.test(file.path)) files.push(await examine(file));
      else if (file.path.endsWith(".json")) jsonFiles.set(file.path, file);
      else return false;
      return true;
    },
    list() {
      const sorted = files.toSorted((a, b) => compareText(a.file.path, b.file.path));
      const described = sorted.map((one) => ({ ...one, sidecar: readSidecar(one.file.path, jsonFiles) }));
      const folders = groupBy(described, ({ name }) => name.folder).map(nameBySidecars);
      const cases = folders.flatMap(splitIntoCases);
      // Folders of labels make no cases, but labels that come alone are listed, so that the user learns why.
      return (cases.length > 0 ? cases : folders).map((members) => describeCase(members, jsonFiles));
    },
  };
}

async function examine(file: InputFile): Promise<NiftiFile> {
  const name = readName(file.path);
  try {
    const header = readNiftiHeader(file);
    if (mayBeCut(file, header)) await readPlain(file, header);
    const isWholeCase = header.channels === DECATHLON_CHANNELS.length && name.sequence.length === 0;
    return { file, header, isWholeCase, name: { ...name, isLabel: name.isLabel || header.holdsLabels } };
  } catch (error) {
    return { file, name, isWholeCase: false, header: explain(error) };
  }
}

/** A gzip file ends with its inflated length, unless it is cut short or was written in several parts. */
function mayBeCut(file: InputFile, { gzipped, totalBytes }: NiftiHeader): boolean {
  if (!gzipped || file.zip?.deflated) return false;
  const tail = Buffer.alloc(4);
  readStored(file, file.sizeBytes - 4, tail);
  return tail.readUint32LE() !== totalBytes;
}

function describeCase(members: readonly NiftiFile[], jsonFiles: JsonFiles): FoundStudy {
  const { folder, prefix, bidsSubject = "" } = members[0].name;
  const id = makeId(folder, prefix);
  const subjectKey = makeId(folder.split(sep + bidsSubject)[0], bidsSubject);
  return {
    id,
    format: "nifti",
    patient: { key: bidsSubject ? subjectKey : id, name: "", id: bidsSubject, birthDate: "", sex: "" },
    date: "",
    description: nameCase(members) || basename(folder),
    entries: members.flatMap((member) => describeNifti(member, jsonFiles)),
  };
}

/** The prefix that the case's sequences share, with the punctuation that the first file gives it. */
function nameCase(members: readonly NiftiFile[]): string {
  const [{ file, name }] = members;
  if (
    members.some(
      (other) => other.name.sequence.length > 0 && !other.name.isLabel && other.name.prefix[0] !== name.prefix[0],
    )
  )
    return "";
  const joined = name.prefix.join("_");
  const spelt = basename(file.path).slice(0, joined.length);
  return spelt.replaceAll(/[-. ]/g, "_") === joined ? spelt : joined;
}

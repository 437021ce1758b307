import { hash } from "node:crypto";
import type { Signing } from "../../../core/cases/event.ts";
import type { ReportView } from "../../../core/ipc/report-requests.ts";
import type { Letterhead } from "../../../core/letterhead.ts";
import { formatPlace } from "../../../core/measure/index.ts";
import { Refusal } from "../../../core/refusal.ts";
import { unreviewedOf } from "../../../core/report/reported.ts";
import { textVeil, withoutIdentities } from "../../../core/report/veil.ts";
import { PASSAGE_TITLES, passagesOf, stalePassages } from "../../../core/report/wording.ts";
import { dotted, listed } from "../../../core/text.ts";
import { formatVolume, lesionVolumeMl } from "../../../core/volumes.ts";
import { openCaseFiles } from "../../store/case-files.ts";
import { readEdits } from "../../store/read-edits.ts";
import { readSignedReport } from "../../store/signed-reports.ts";
import { editedCase, readRun, type SavedRun, type WholeCase } from "../../store/whole-case.ts";
import type { Seal } from "./parts/standing.ts";
import { checksumOf, prepareReport, type Prepared } from "./prepare.ts";
import { writePdf, type Written } from "./write-pdf.ts";

const CHANGED = "The report has changed since it was shown. Read it again, then sign.";

const writeVeiled = (prepared: Prepared, { paper }: Letterhead, seal?: Seal): Promise<Written> =>
  writePdf(withoutIdentities(prepared), {
    letterhead: { institution: "", reader: "", paper },
    seal: seal && { ...seal, signer: "the reader" },
    veil: textVeil(prepared.subject),
  });

/** The reports of one saved case, for the window. It reads the images once, and the journal each time. It never writes. */
export class ReportDesk {
  readonly folder: string;
  #run: SavedRun | undefined;
  #last: { readonly words: string; readonly rest: string; readonly prepared: Prepared } | undefined;
  /** Kept so that what is printed or saved is the very PDF that was shown. */
  #draft: (Written & { readonly contents: string }) | undefined;

  constructor(folder: string) {
    this.folder = folder;
  }

  async view(letterhead: Letterhead, version?: number, isHiding = false): Promise<ReportView> {
    const { whole, edits, prepared, contents } = await this.#read(letterhead);
    const wanted = version ?? whole.signature?.version;
    const signed = edits.signings.find(({ signature }) => signature.version === wanted);
    if (wanted && !signed) throw new Refusal(`This report has no version ${wanted}.`);
    const write = async (): Promise<Partial<Written>> => {
      if (isHiding)
        return wanted === whole.signature?.version ? writeVeiled(prepared, letterhead, whole.signature) : {};
      if (signed) return { pdf: await readSignedReport(this.folder, signed.signature) };
      if (this.#draft?.contents !== contents) this.#draft = { ...(await writePdf(prepared, { letterhead })), contents };
      return this.#draft;
    };
    const { pdf, unprintable = [] } = await write();
    const { drafted, figures, signatures, measures } = prepared;
    const unreviewed = unreviewedOf(measures).map((lesion) => ({
      name: lesion.name,
      details: dotted(formatPlace(lesion), formatVolume(lesionVolumeMl(lesion.volumesMl))),
      centre: lesion.centre,
    }));
    const [isSigned, { reader }] = [whole.signature !== undefined, letterhead];
    return { pdf, signed, signatures, isSigned, drafted, figures, contents, unreviewed, unprintable, reader };
  }

  /** The next version, for the caller to store. `seen` is the `contents` of the draft that the reader has read. */
  async sign(letterhead: Letterhead, signer: string, seen: string): Promise<{ signing: Signing; pdf: Uint8Array }> {
    const { whole, edits, prepared, contents } = await this.#read(letterhead);
    if (whole.signature) throw new Refusal("This report has been signed already.");
    if (contents !== seen) throw new Refusal(CHANGED);
    const { figures, drafted } = prepared;
    const { wording = {} } = whole.decisions;
    const stale = stalePassages(wording, figures).map((passage) => PASSAGE_TITLES[passage].toLowerCase());
    if (stale.length > 0) throw new Refusal(`The measurements have changed. Check the ${listed(stale)} first.`);
    const version = (whole.signatures.at(-1)?.version ?? 0) + 1;
    const seal = { version, signer, signedAt: new Date().toISOString() };
    const { pdf } = await writePdf(prepared, { letterhead, seal });
    const signature = { ...seal, sha256: hash("sha256", pdf) };
    const passages = passagesOf(wording, drafted);
    return { pdf, signing: { kind: "signed", signature, passages, figures, faults: edits.faults } };
  }

  /** While the reader types, the priors are not read again. */
  async #prepare(whole: WholeCase, steps: number): Promise<Prepared> {
    const { wording = {}, ...others } = whole.decisions;
    const [words, rest] = [JSON.stringify(wording), JSON.stringify([steps, others, whole.signatures.length])];
    const last = this.#last;
    const isTyping = last?.rest === rest && last.words !== words;
    const prepared = isTyping ? { ...last.prepared, decisions: whole.decisions } : await prepareReport(whole);
    this.#last = { words, rest, prepared };
    return prepared;
  }

  async #read(letterhead: Letterhead) {
    const files = await openCaseFiles(this.folder);
    const run = (this.#run ??= await readRun(files));
    const edits = await readEdits(files, run.segmentation);
    const whole = editedCase(run, edits, this.folder);
    const prepared = await this.#prepare(whole, edits.steps.length);
    const { institution, paper, logo = "" } = letterhead;
    const state = [
      edits.place.nextNumber,
      prepared.figures,
      prepared.followUp,
      institution,
      paper,
      hash("sha256", logo),
    ];
    return { whole, edits, prepared, contents: checksumOf(state) };
  }
}

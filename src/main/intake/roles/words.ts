export type Weighting = "t1" | "t2" | "flair";

/** "C-", "Gd(-)" and " -C". */
const MINUS_CONTRAST =
  /(?<=(?<!\p{L})c|t1w?|ce|km|gd|cm)(-|\s?\(-\))(?=[\s_)]|$)|(?<=[\s_(])-(c|ce|k|km|gd)(?=[\s_)]|$)/gu;

/** Lower case without accents, with single spaces for punctuation and at both ends. Keeps +, * and /. */
export const normalise = (text: string): string =>
  ` ${text
    .slice(0, 256)
    .normalize("NFKD")
    .replaceAll(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()} `
    .replaceAll(/т(?=[12])/g, "t")
    .replaceAll("ı", "i")
    .replaceAll(MINUS_CONTRAST, " native ")
    // GE names a subtraction "(10/10/1)-(5/5/1)".
    .replaceAll(/(?<=\d)\) ?- ?\((?=\d)/g, " subtraction ")
    .replaceAll(/[^\p{L}\p{N}+*/]+/gu, " ");

// Exports often strip the spaces out ("BRAINT1AXIAL"), so long words match anywhere, and short ones only alone.
const anyOf = (anywhere: string, alone = "(?!)"): RegExp =>
  new RegExp(`${anywhere.split(" ").join("|")}|(?<!\\p{L})(${alone.split(" ").join("|")})(?!\\p{L})`, "u");

const T1 = /(?<!pos|visi|tes|repea)t1(?!\d(?![d.]|mm))/;
const T2 = /(?<!pos|visi|tes|repea)t2(?!\d(?![d.]|mm))/;
const FLAIR = anyOf("flair dark.?fl da.fl fluid.?att t2f(?![a-z]) 压水 水抑制 フレア", "fla flr");
const T1_SEQUENCE = anyOf("mp.?rage spgr bravo tfl3d fl3d vibe thrive", "tfe tfl mpr2? lava flash rage rssg");
const OTHER = anyOf(
  "t2.?\\* t2.?star t2.?w?.?(ffe|gre|fl2d) (gre|ffe).?t2 hemo haemo swan susc venobold ciss fiesta trufi b.?ffe angio proton t1.?rho " +
    "field.?map t[12].?map spectro magic willis inhance tricks",
  "swi swip mip minip tof mra mrv cow arm twist pca pdw? dp stir dir psir medic merge mpgr svs csi inv[12]",
);

/** What else a scan may be before or after. */
const EVENT = "op|surg|chir|proc|rad|tx|treat|therap|biops|resec|ablat|rt(?![a-z])";
const WITH_CONTRAST = anyOf(
  `post(?!.?(${EVENT}|erior|.?fossa)) ` +
    "gad gado gd(?!c) contrast kontrast contraste enhanc dotarem " +
    "prohance multihance magnevist omniscan clariscan inject " +
    "\\+.?(c|k|iv|mdc)(?!o[r]|ube) (?<![a-z])c.?\\+ \\+\\s$ t1w?.?\\+ t1w?.?ce?(?![a-z]) ce?t1 (ax|axial|tra|sag|cor|fs|se)c\\s " +
    "контраст 增强 増強 造影 조영",
  "c(?!.?spine) ce km mdc (?<!\\d.?)cm civ cte contr? ctr inj pg wc k\\/m w\\/(?!o) ку",
);
const NEGATION =
  "(non?|not|without|w\\/?o|before|sans|ss|avant|sin|sem|antes|senza|prima|ohne|o|vor|zonder|voor|utan|uden|uten|f[oø]re?|bez|przed|" +
  "без|до|pre|prae?|un|s\\/)(\\s(i.?v|produit|mezzo|medio|meio|d[aeio]l?|podani\\p{L}*|введения))*";
const AGENT = "(contr|kontr|gad|gd|km|mdc|cm|civ|cte|inj|iv|enh|контр|ку|(ce?|k)(?![a-z]))";
const WITHOUT_CONTRAST = anyOf(
  `(?<!\\p{L})${NEGATION}.?${AGENT} (non|pre|without).?(con|gad|gd) nati[ev] kontrastsiz kontrast.oncesi contrast.free t1n(?![a-z]) ` +
    "(t1w?|ax|axial|tra|sag|cor|se)pre(?!p|.?op) pre(t1|ax|fil) 平扫 単純 (造影|增强|増強)前 非(造影|增强|増強) 조영.?전 비조영 натив",
);
/** Beside a word for contrast, as in "pre nav T1 +C", these leave the matter open. */
const PROBABLY_WITHOUT = anyOf("(?!)", `pre(?!.?(${EVENT}|sat|scan)) plain basale?(?!.gang) (wo|w\\/o)(?!.?(fs|fat))`);
/** The name of the whole examination, which says nothing about one series. */
const EXAMINATION =
  /(\bw(ith)?[ /]*(and |\+ ?)?(w\/?o|without)|(\bw\/?o|without)[ /]*(and )?w(ith)?(?![a-z])|pre[ /+]*(and )?post|^ (brain|head)(?=contrast)) ?(iv )?(con|ga?d)?(trast|o)?/;

/** "other" is a kind of anatomical scan that the networks do not know, such as T2* or proton density. */
export function weightingInText(description: string): Weighting | "other" | undefined {
  const text = normalise(description);
  const [t1, t2] = [T1.test(text), T2.test(text)];
  // A "T1 FLAIR" is T1-weighted, and a dual echo is told by its echo time.
  if (FLAIR.test(text) && !/ mip /.test(text)) return t1 && !t2 ? "t1" : "flair";
  if (t2 && / (pdw?|dp)[ +/]|dual/.test(text)) return undefined;
  if (OTHER.test(text)) return "other";
  if (t1 !== t2) return t1 ? "t1" : "t2";
  return !t1 && T1_SEQUENCE.test(text.replace(/ mpr /, " ")) ? "t1" : undefined;
}

/** What a description that names no weighting makes likely: contrast is given for T1, and a bare fast spin echo is T2. */
export function weightingHintedInText(description: string): Weighting | undefined {
  const text = normalise(description);
  if (/tirm/.test(text)) return "flair";
  if (contrastInText(description) !== undefined || /ffe|gre| mpr |^ ti |volumetric/.test(text)) return "t1";
  return /[ft]se|grase|space|spc|cube|vista|propeller|blade|haste|drive/.test(text) ? "t2" : undefined;
}

export function contrastInText(description: string): boolean | undefined {
  const text = normalise(description).replace(EXAMINATION, " ");
  if (WITHOUT_CONTRAST.test(text)) return false;
  const [isWith, isWithout] = [WITH_CONTRAST.test(text), PROBABLY_WITHOUT.test(text)];
  return isWith === isWithout ? undefined : isWith;
}

const UNFIT: readonly [RegExp, string][] = [
  [
    anyOf(
      "locali[sz] localiz scout survey reperage topogram 3.?pl(ane|\\s) calibr locator smart.?brain ^.map.$",
      "loc pilot ref.?scan",
    ),
    "a localiser",
  ],
  [anyOf("diff(?!use) dwi dti tensor trace(?!r)", "e?adc fa(?!.?\\d) dw resolve b1000"), "a diffusion scan"],
  [anyOf("(?<!(pre|post|after).?)perf(?!ect) pwi", "dsc dce p?c?asl r?cb[fv] mtt ttp ktrans"), "a perfusion scan"],
  [anyOf("fmri resting", "bold"), "a functional scan"],
  [anyOf("subtr soustr sottr sustrac", "sub(?!.?(\\d|mm)) minus"), "a subtraction"],
  [anyOf("bias.?field", "ratio pve prob"), "a calculated map"],
  [anyOf("screen.?(save|shot|cap)"), "a screenshot"],
];

/** Such as "a diffusion scan". */
export const unfitKindInText = (description: string): string | undefined =>
  UNFIT.find(([words]) => words.test(normalise(description)))?.[1];

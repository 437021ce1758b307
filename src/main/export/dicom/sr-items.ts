import type { PatientPoint } from "../../../core/geometry/affine.ts";
import { code, type Code } from "./codes.ts";
import type { Attributes } from "./encode-file.ts";
import { line } from "./values.ts";

/** One node of a structured report's tree. */
export type Item = Attributes;

export const dcm = (value: string, meaning: string): Code => code("DCM", value, meaning);
export const sct = (value: string, meaning: string): Code => code("SCT", value, meaning);

export const ML = code("UCUM", "ml", "milliliter");
export const MM = code("UCUM", "mm", "millimeter");
export const MM2 = code("UCUM", "mm2", "square millimeter");

const item = (ValueType: string, name: Code | undefined, value: Attributes, children: readonly Item[] = []): Item => ({
  RelationshipType: "CONTAINS",
  ValueType,
  ConceptNameCodeSequence: name && [name],
  ...value,
  ContentSequence: children.length > 0 ? children : undefined,
});

export const asContext = (child: Item): Item => ({ ...child, RelationshipType: "HAS OBS CONTEXT" });
export const asModifier = (child: Item): Item => ({ ...child, RelationshipType: "HAS CONCEPT MOD" });

export function container(name: Code, children: readonly Item[], template?: string): Item {
  const ContentTemplateSequence = template && [{ MappingResource: "DCMR", TemplateIdentifier: template }];
  return item("CONTAINER", name, { ContinuityOfContent: "SEPARATE", ContentTemplateSequence }, children);
}

export const coded = (name: Code, value: Code, children?: readonly Item[]): Item =>
  item("CODE", name, { ConceptCodeSequence: [value] }, children);

export const text = (name: Code, value: string): Item => item("TEXT", name, { TextValue: line(value) });
export const comment = (value: string): Item => text(dcm("121106", "Comment"), value);
export const uid = (name: Code, UID: string): Item => item("UIDREF", name, { UID });
export const person = (name: Code, PersonName: string): Item => item("PNAME", name, { PersonName });

export const image = (reference: Attributes, name?: Code): Item =>
  item("IMAGE", name, { ReferencedSOPSequence: [reference] });

export const numeric = (name: Code, NumericValue: number, unit: Code, children?: readonly Item[]): Item =>
  item("NUM", name, { MeasuredValueSequence: [{ NumericValue, MeasurementUnitsCodeSequence: [unit] }] }, children);

/** The line along which a length was taken. It is in patient space, as it need not lie in an acquired slice. */
export const takenAlong = (ends: readonly PatientPoint[], frameUid: string): Item =>
  item("SCOORD3D", dcm("121112", "Source of Measurement"), {
    RelationshipType: "INFERRED FROM",
    GraphicType: "POLYLINE",
    GraphicData: ends.flat(),
    ReferencedFrameOfReferenceUID: frameUid,
  });

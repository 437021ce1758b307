import { isoDate } from "../../intake/dicom/identity.ts";

// Each function gives a legal value of its kind, or "" where there is none. dcmjs would write an illegal one as it is,
// or log it, and these are patients' details.

/** One line, without the backslash that parts values. */
export const line = (text: string): string =>
  text
    .replaceAll(/\p{Cc}+/gu, " ")
    .replaceAll("\\", "/")
    .trim();

/** The standard counts characters, but many readers count bytes. */
export function description(text: string, maxBytes = 64): string {
  const { read } = new TextEncoder().encodeInto(line(text), new Uint8Array(maxBytes));
  return line(text).slice(0, read).trim();
}

/** Never shortened, as a part of one identifier may be the whole of another. */
export const identifier = (text: string, maxLength = 64): string => (line(text).length > maxLength ? "" : line(text));

/** Up to three spellings, each of up to five parts and 64 characters. */
export function personName(text: string): string {
  const spell = (group: string): string => {
    const parts = group.split("^");
    const folded = parts.length > 5 ? [...parts.slice(0, 4), parts.slice(4).join(" ").trim()] : parts;
    return folded
      .join("^")
      .slice(0, 64)
      .replace(/[\uD800-\uDBFF]$/, "");
  };
  return line(text).split("=").slice(0, 3).map(spell).join("=");
}

export function date(text: string): string {
  const iso = isoDate(text);
  const isReal = /^[12]/.test(iso) && new Date(iso).toJSON()?.startsWith(iso);
  return isReal ? iso.replaceAll("-", "") : "";
}

export function time(text: string): string {
  const digits = text
    .replace(/^(\d):/, "0$1")
    .replaceAll(":", "")
    .replace(",", ".");
  return /^([01]\d|2[0-3])([0-5]\d([0-5]\d(\.\d{1,6})?)?)?/.exec(digits)?.[0] ?? "";
}

export const sex = (text: string): string => /^(m(ale)?|f(emale)?|o(ther)?)$/i.exec(text)?.[0][0].toUpperCase() ?? "";

export const age = (text: string): string => (/^\d{1,3}[DWMY]$/i.test(text) ? text.toUpperCase().padStart(4, "0") : "");

/** A decimal string holds at most 16 characters. */
export const rounded = (value: number, places: number): number => Number(value.toFixed(places));
export const decimal = (value: number): number => rounded(value, 7);

export function amount(text: string): string {
  const value = Number(text.replace(",", "."));
  return value > 0 && value < 1e6 ? String(rounded(value, 6)) : "";
}

/** In local time, as the times that are copied from the images are. */
export function stamp(moment: Date): { date: string; time: string } {
  const digits = new Date(+moment - moment.getTimezoneOffset() * 60_000).toISOString().replaceAll(/\D/g, "");
  return { date: digits.slice(0, 8), time: digits.slice(8, 14) };
}

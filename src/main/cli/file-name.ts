/** Users' text as one harmless file name on any system: letters, digits, dots, hyphens and underscores. */
export function safeFileName(text: string): string {
  const name = text
    .normalize("NFC")
    .replace(/[^\p{L}\p{N}._-]+/gu, "_")
    .slice(0, 60)
    .replace(/^[._-]+|[._]+$/g, "");
  return /^(|con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name;
}

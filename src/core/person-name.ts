/** "Yamada^Tarou=山田^太郎" becomes "Yamada, Tarou = 山田, 太郎". */
export function displayName(name: string): string {
  const spell = (group: string): string => {
    const [family, given, middle, prefix, suffix] = group.split("^").map((part) => part.trim());
    return [family, [prefix, given, middle].filter(Boolean).join(" "), suffix].filter(Boolean).join(", ");
  };
  return name.split("=").map(spell).filter(Boolean).join(" = ");
}

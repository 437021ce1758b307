const KEY_NAMES: Record<string, string> = { " ": "Space", "+": "Plus" };

/** A key press as the command table spells it. Shift is left out of signs and digits, which need it on some keyboards. */
export function acceleratorOf(
  press: Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">,
): string {
  const { key } = press;
  const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key.replace("Arrow", ""));
  const isSign = /^[^a-z ]$/i.test(key);
  const modifiers = [
    (press.ctrlKey || press.metaKey) && "Ctrl",
    press.altKey && "Alt",
    press.shiftKey && !isSign && "Shift",
  ];
  return [...modifiers, name].filter(Boolean).join("+");
}

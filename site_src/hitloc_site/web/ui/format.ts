/** A number with a true minus sign. */
export function plain(number: number) {
  return String(number).replace("-", "−");
}

/** A modifier: "+2", "0" or "−7". */
export function signed(number: number) {
  return number > 0 ? `+${number}` : plain(number);
}

export function capitalised(text: string) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Choices whose ids are plain words, named by those words. */
export function worded<Id extends string>(...ids: Id[]) {
  return ids.map((id) => ({ id, name: capitalised(id) }));
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A number as people type it, such as "−3", "2.5" or "1,000". */
export function readNumber(text: string) {
  const signed = text.replace(/^[−–]/, "-");
  const valid = /^[-+]?((\d{1,12}|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)$/.test(signed);
  return valid ? Number(signed.replaceAll(",", "")) : undefined;
}

/** The words of a list such as "Silver, fire" or "silver/fire". */
export function wordsOf(text: string) {
  const words = text.toLowerCase().split(/[,/:;]/);
  return words.map((word) => word.trim()).filter(Boolean);
}

export const onOneLine = (text: string) =>
  text.replaceAll(" ", "\u00a0").replaceAll("–", "–\u2060");

/** A figure stays on the line of its name. */
export const unbroken = (text: string) => text.replace(/ (?=[−\d(])/g, "\u00a0");

/** A copy of `record` with `changes` made. An undefined value removes its field. */
export function patched<T extends object>(record: T, changes: NoInfer<Partial<T>>): T {
  const copy = { ...record, ...changes };
  for (const field in copy)
    if (Reflect.get(copy, field) === undefined) Reflect.deleteProperty(copy, field);
  return copy;
}

/** A list or record, or undefined if it is empty, so that `patched` drops it. */
export function unlessEmpty<T extends object>(items: T) {
  return Object.keys(items).length ? items : undefined;
}

/** A copy of `items` with `item` added, or removed if it was there. */
export function toggled<T>(items: readonly T[], item: T) {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

/** The fields whose values are not the same in both. */
export function differences<T extends object>(one: T, other: T) {
  const fields: (keyof T)[] = [];
  for (const field in { ...one, ...other }) {
    if (JSON.stringify(one[field]) !== JSON.stringify(other[field])) fields.push(field);
  }
  return fields;
}

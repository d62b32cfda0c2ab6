// Small helpers for lists, sets and maps. None changes what it is given.

/** @template T @param {T[]} items @returns {T} */
export function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}

/** 1, 2, … `last` @param {number} last */
export function upTo(last) {
  return Array.from({ length: last }, (_, index) => index + 1);
}

/**
 * The set with these items in it, or out of it.
 * @template T
 * @param {ReadonlySet<T>} set @param {T[]} items @param {boolean} included
 */
export function withItems(set, items, included) {
  return new Set(included ? [...set, ...items] : [...set].filter((each) => !items.includes(each)));
}

/**
 * The map with this entry, or without the key if there is no value.
 * @template K, V
 * @param {ReadonlyMap<K, V>} map @param {K} key @param {V | null} value
 */
export function withEntry(map, key, value) {
  const changed = new Map(map);
  if (value === null) changed.delete(key);
  else changed.set(key, value);
  return changed;
}

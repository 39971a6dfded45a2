const MOST_ENTRIES = 5000;
const LONGEST_KEY = 100;

/** Caches a pure function of a short string, since a pack repeats the same few names and paths many times. */
export function memoize<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, { value: Value }>();
  return (text) => {
    if (text.length > LONGEST_KEY) return compute(text);
    let entry = known.get(text);
    if (!entry) {
      if (known.size >= MOST_ENTRIES) known.clear();
      known.set(text, (entry = { value: compute(text) }));
    }
    return entry.value;
  };
}

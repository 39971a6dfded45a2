import { isKeyOf } from "../shared/lists.ts";

/** What each Basic demihuman is in AD&D. */
export const DEMIHUMANS = { dwarf: ["fighter"], elf: ["fighter", "magic-user"], halfling: ["fighter"] } as const;
type Demihuman = keyof typeof DEMIHUMANS;

export function demihumanIn(classes: readonly { name: string }[]): Demihuman | undefined {
  return classes.map(({ name }) => name).find((name): name is Demihuman => isKeyOf(DEMIHUMANS, name));
}

/** Replaces a demihuman class with its AD&D classes. `nearest` renames each class, and later duplicates are dropped. */
export function splitDemihumans<Name extends string>(
  classes: readonly { name: Name; level: number }[],
  nearest: (name: Name | "fighter" | "magic-user") => Name,
): { name: Name; level: number }[] {
  const split = classes.flatMap(({ name, level }) => {
    const people = demihumanIn([{ name }]);
    const names: readonly (Name | "fighter" | "magic-user")[] = people ? DEMIHUMANS[people] : [name];
    return names.map((each) => ({ name: nearest(each), level }));
  });
  return split.filter(({ name }, index) => split.findIndex((other) => other.name === name) === index);
}

/** Each drag from a compendium imports the actor anew, and those copies are still one kind of creature. */
export function areKin(one: Actor.Implementation, other: Actor.Implementation): boolean {
  const [a, b] = [one.token?.baseActor ?? one, other.token?.baseActor ?? other];
  const source = a._stats.compendiumSource;
  return a.id === b.id || (Boolean(source) && source === b._stats.compendiumSource && a.name === b.name);
}

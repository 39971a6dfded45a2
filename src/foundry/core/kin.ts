/** Returns whether two actors are the same kind of creature, counting separate imports of one compendium actor. */
export function areKin(one: Actor.Implementation, other: Actor.Implementation): boolean {
  const [a, b] = [one.token?.baseActor ?? one, other.token?.baseActor ?? other];
  const source = a._stats.compendiumSource;
  return a.id === b.id || (Boolean(source) && source === b._stats.compendiumSource && a.name === b.name);
}

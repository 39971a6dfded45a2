import { asData, asList, type Data } from "../shared/objects.ts";

/**
 * Gives a v13 scene the shape of v14. foundryvtt#13750, deidril/pf2-pdf-en-import#111: its images move to a level.
 * Assumed: its tokens are put on that level.
 */
export function addLevel(scene: Data, _id: string): void {
  if (asList(scene.levels).length > 0) return;
  const background = { src: asData(scene.background).src ?? null, color: scene.backgroundColor ?? "#999999" };
  const level = { _id, name: "Ground", elevation: { bottom: 0, top: 20 }, background };
  for (const key of ["background", "backgroundColor", "foreground", "foregroundElevation", "templates"])
    Reflect.deleteProperty(scene, key);
  Object.assign(scene, { levels: [level], initialLevel: _id });
  for (const token of asList(scene.tokens).map(asData)) token.level ??= _id;
}

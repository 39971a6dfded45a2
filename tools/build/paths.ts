import { id } from "../../system.json";

export const SYSTEM_FOLDER = `dist/${id}`;
/** Apart from the other, since a running Foundry holds its packs open while the tests rebuild that one. */
export const DEV_FOLDER = `dist/dev/${id}`;
export const ZIP_FILE = `dist/${id}.zip`;

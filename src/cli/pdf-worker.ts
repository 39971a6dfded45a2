import { parentPort, workerData } from "node:worker_threads";
// Node 20 needs the legacy build.
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
// This import sets a global, which makes pdf.js parse in this thread instead of starting another worker.
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { extractText } from "../pdf/extract.ts";

await extractText(getDocument, workerData as Uint8Array, (report) => parentPort?.postMessage(report));

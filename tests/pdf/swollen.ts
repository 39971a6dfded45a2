import { deflateSync } from "node:zlib";

const stream = (entries: string, content: string): string => {
  const packed = deflateSync(content).toString("latin1");
  return `<< ${entries} /Filter /FlateDecode /Length ${packed.length} >>\nstream\n${packed}\nendstream`;
};

/** A PDF whose pages all draw `content`. Its form `/F0` draws the first of `forms`, and so on. */
export function pdfOf(content: string, pages = 1, forms: string[] = []): Buffer {
  const names = forms.map((_, at) => `/F${at} ${at + 5} 0 R`).join(" ");
  const kids = Array.from({ length: pages }, (_, at) => `${at + 5 + forms.length} 0 R`);
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages} /Kids [${kids.join(" ")}] /MediaBox [0 0 600 800] /Resources 3 0 R >>`,
    `<< /Font << /T << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> /XObject << ${names} >> >>`,
    stream("", content),
    ...forms.map((form) => stream("/Subtype /Form /BBox [0 0 600 800] /Resources 3 0 R", form)),
    ...kids.map(() => "<< /Type /Page /Parent 2 0 R /Contents 4 0 R >>"),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`, "latin1");
}

export const ORC = "BT /T 10 Tf 50 400 Td (Orc: AC 6; HD 1; D 1-6) Tj ET\n";

/** A small file that would keep pdf.js busy for days: each form draws the next one nine times. */
export const ENDLESS = pdfOf("/F0 Do", 1, [...Array.from({ length: 12 }, (_, at) => `/F${at + 1} Do `.repeat(9)), ORC]);

import { strToU8, zipSync, zlibSync } from "fflate";

const zip = (entries) =>
  zipSync(Object.fromEntries(Object.entries(entries).map(([path, text]) => [path, strToU8(text)])));

/** A workbook whose first visible sheet holds these rows. Style 1 is a date, 2 a date and time, 3 five digits, and 4 `format`. */
export function xlsx(rowsXml, { sharedXml = "", moreSheets = "", format = "General", workbookXml = "" } = {}) {
  return zip({
    "xl/workbook.xml": `<workbook><sheets><sheet name="Old" state="hidden" r:id="r0"/><sheet name="Stock" r:id="r1"/>${moreSheets}</sheets>${workbookXml}</workbook>`,
    "xl/_rels/workbook.xml.rels":
      '<Relationships><Relationship Id="r1" Target="/xl/worksheets/b.xml"/></Relationships>',
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="yyyy\\-mm hh:mm"/><numFmt numFmtId="165" formatCode="00000"/><numFmt numFmtId="166" formatCode="${format.replaceAll("<", "&lt;").replaceAll('"', "&quot;")}"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst>${sharedXml}</sst>`,
    "xl/worksheets/b.xml": `<x:worksheet><x:sheetData>${rowsXml}</x:sheetData></x:worksheet>`,
  });
}

export function docx(bodyXml) {
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  return zip({ "word/document.xml": `<w:document xmlns:w="${namespace}"><w:body>${bodyXml}</w:body></w:document>` });
}

/** One page for each content stream. */
export function pdf(streams) {
  const font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>";
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${streams.length} /Kids [${streams.map((_, at) => `${3 + 2 * at} 0 R`).join(" ")}] >>`,
    ...streams.flatMap((stream, at) => {
      const packed = Buffer.from(zlibSync(strToU8(stream))).toString("latin1");
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 300 300] /Resources ${font} /Contents ${4 + 2 * at} 0 R >>`,
        `<< /Length ${packed.length} /Filter /FlateDecode >>\nstream\n${packed}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`, "latin1");
}

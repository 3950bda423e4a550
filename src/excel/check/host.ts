/** Far above any version of ExcelApi so far. */
const HIGHEST_MINOR = 60;

/** Excel's platform, version, API and language. None of it comes from the workbook. */
export function describeHost(): string {
  const { diagnostics, displayLanguage, requirements } = Office.context;
  let minor = 9;
  while (minor < HIGHEST_MINOR && requirements.isSetSupported("ExcelApi", `1.${minor + 1}`)) minor++;
  const version = diagnostics?.version || "of unknown version";
  return `Excel ${version} on ${diagnostics?.platform ?? "an unknown platform"}, ExcelApi 1.${minor}, ${displayLanguage}`;
}

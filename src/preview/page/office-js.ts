export const OFFICE_CDN = /https:\/\/appsforoffice\.microsoft\.com\/lib\/1(\.1)?\/hosted\//;

/** Whether the preview's address asks for the add-in's request for office.js to fail. */
export const lacksOfficeJs = (search: string): boolean =>
  new URLSearchParams(search).get("officeJs") === "missing";

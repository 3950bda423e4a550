import type { JSX } from "preact";

/** What the page says when it is opened anywhere but in an Excel that can run it. */
export default function Outside({ isOldExcel }: { isOldExcel: boolean }): JSX.Element {
  return (
    <main class="prose">
      <h1>Tercet runs inside Excel</h1>
      {isOldExcel ? (
        <p>
          This Excel is too old for it. Tercet needs ExcelApi 1.9 and a shared runtime, as in Microsoft 365 or
          Excel on the web.
        </p>
      ) : (
        <>
          <p>This page is the task pane of an add-in. To play the game of Set, sideload the add-in:</p>
          <h2>Excel on Windows or Mac</h2>
          <p>
            Run <code>npm start</code> in Tercet's folder. Then restart Excel, and choose Home › Add-ins ›
            Tercet.
          </p>
          <h2>Excel on the web</h2>
          <p>
            Choose Home › Add-ins › More Settings › Upload My Add-in, and upload{" "}
            <a href="manifest.xml" download>
              manifest.xml
            </a>
            .
          </p>
          <h2>No Excel</h2>
          <p>
            <code>npm start -- preview</code> opens a stand-in workbook in your browser.
          </p>
        </>
      )}
    </main>
  );
}

import type { JSX } from "preact";

/** Why Tercet cannot start. `silent` means that office.js has loaded, and has not become ready so far. */
export type Hindrance = "noOfficeJs" | "silent" | "oldExcel" | "none";

function NotStarted({ isLoaded }: { isLoaded: boolean }): JSX.Element {
  return (
    <main class="prose">
      <h1>Tercet could not start</h1>
      <p role="alert">
        {isLoaded
          ? "Microsoft's office.js has loaded, but Excel has not answered it. Tercet starts by itself if Excel does. If trying again does not help, restart Excel."
          : "Microsoft's office.js, which connects Tercet to Excel, did not load. Check that you are online, and that appsforoffice.microsoft.com is not blocked."}
      </p>
      <p>A game that is saved in this workbook is unchanged.</p>
      <button class="primary" onClick={() => location.reload()}>
        Try again
      </button>
    </main>
  );
}

/** What the page says when it is not connected to an Excel that can run it. */
export default function Outside({ hindrance }: { hindrance: Hindrance }): JSX.Element {
  if (hindrance === "noOfficeJs" || hindrance === "silent")
    return <NotStarted isLoaded={hindrance === "silent"} />;
  return (
    <main class="prose">
      <h1>Tercet runs inside Excel</h1>
      {hindrance === "oldExcel" ? (
        <p>
          This Excel is too old for it. Tercet needs ExcelApi 1.9 and a shared runtime, as in Microsoft 365 or
          Excel on the web.
        </p>
      ) : (
        <>
          <p>This page is the task pane of an add-in. To play the game of Set, sideload the add-in:</p>
          <h2>Excel on Windows or Mac</h2>
          <p>
            Run <code>npm start</code> in Tercet's folder. It opens Excel with this pane showing.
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

import type { JSX } from "preact";

/** The `<Id>` of manifest.xml, under which `tercet` registers it too. The build fills it in. */
declare const ADD_IN_ID: string;

const WINDOWS_COMMAND = `reg add HKCU\\SOFTWARE\\Microsoft\\Office\\16.0\\Wef\\Developer /v ${ADD_IN_ID} /d "%USERPROFILE%\\Tercet\\manifest.xml" /f`;

const MAC_FOLDER = "~/Library/Containers/com.microsoft.Excel/Data/Documents/wef";

export function GetForExcel({ pageUrl }: { pageUrl: string }): JSX.Element {
  const isLocal = ["localhost", "127.0.0.1"].includes(new URL(pageUrl).hostname);
  const open = (
    <li>
      Restart Excel, choose <b>Home › Add-ins › Tercet</b>, and press <b>Play</b>.
    </li>
  );
  return (
    <>
      <h2>Get it for Excel</h2>
      <p>
        In Excel the cards are cells. All it takes is the manifest, a small file that says where Tercet is.
      </p>
      <a class="download" href="manifest.xml" download="manifest.xml">
        Download manifest.xml
      </a>
      {isLocal && (
        <p class="alert">
          <span>
            This copy is on your own computer, so its manifest works only while <code>tercet serve</code>{" "}
            runs. That command also does the steps for Windows and Mac.
          </span>
        </p>
      )}
      <h3>Excel on the web</h3>
      <ol>
        <li>
          In a workbook, choose <b>Home › Add-ins › More Settings › Upload My Add-in</b>, and upload the file.
        </li>
        <li>
          Choose <b>Home › Tercet</b>, and press <b>Play</b>.
        </li>
      </ol>
      <h3>Windows</h3>
      <ol>
        <li>
          Move the file to a folder named <code>Tercet</code> in your home folder.
        </li>
        <li>
          In Command Prompt, run <code>{WINDOWS_COMMAND}</code>
        </li>
        {open}
      </ol>
      <h3>Mac</h3>
      <ol>
        <li>
          Move the file to <code>{MAC_FOLDER}</code>. Make the last folder if it is missing.
        </li>
        {open}
      </ol>
      <p class="faint">
        These steps follow Microsoft's documentation, and have not been tried in Excel itself.
      </p>
    </>
  );
}

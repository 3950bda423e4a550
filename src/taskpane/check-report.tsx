// What a finished check found: on the page, and as text to copy.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Finding } from "../session/check";

const HEADINGS: Record<Finding["verdict"], string> = {
  failed: "Did not hold",
  untried: "Not tried",
  held: "Held",
  noted: "Not needed by Tercet",
};

const groupsOf = (findings: readonly Finding[]): { verdict: string; heading: string; members: Finding[] }[] =>
  Object.entries(HEADINGS)
    .map(([verdict, heading]) => ({
      verdict,
      heading,
      members: findings.filter((one) => one.verdict === verdict),
    }))
    .filter(({ members }) => members.length > 0);

const copingOf = ({ otherwise }: Finding): string =>
  otherwise.copes ? "Tercet copes." : "Tercet does not cope.";

const consequenceOf = (finding: Finding): string =>
  finding.verdict === "failed" ? `${copingOf(finding)} ${finding.otherwise.text}` : "";

export function summaryOf(findings: readonly Finding[]): string {
  const count = (verdict: Finding["verdict"]): number =>
    findings.filter((one) => one.verdict === verdict).length;
  return `${count("held")} held, ${count("failed")} did not hold, ${count("untried")} not tried.`;
}

function reportOf(host: string, findings: readonly Finding[]): string {
  const lineOf = (finding: Finding): string =>
    ["-", finding.assumption, finding.detail, consequenceOf(finding)].filter(Boolean).join(" ");
  const groups = groupsOf(findings).flatMap(({ heading, members }) => [
    "",
    `${heading}:`,
    ...members.map(lineOf),
  ]);
  return ["Tercet: Check this Excel", host, summaryOf(findings), ...groups].join("\n");
}

export function CheckReport({ host, findings }: { host: string; findings: readonly Finding[] }): JSX.Element {
  const [copying, setCopying] = useState<"copied" | "refused">();
  const field = useRef<HTMLTextAreaElement>(null);
  const report = reportOf(host, findings);
  // The clipboard may be missing as well as refused, and either must end in the same way.
  const write = async (): Promise<void> => navigator.clipboard.writeText(report);
  const copy = (): void =>
    void write().then(
      () => setCopying("copied"),
      () => setCopying("refused"),
    );
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [copying]);

  return (
    <>
      <p class="faint">{host}</p>
      <button onClick={copy}>Copy the report</button>
      <p class="faint" role="status">
        {copying === "copied" && "Copied. "}
        {copying === "refused" &&
          "The clipboard was refused. Copy the text below with Ctrl+C, or ⌘C on a Mac. "}
        The report has nothing from your workbook.
      </p>
      {copying === "refused" && <textarea ref={field} aria-label="Report" readOnly rows={6} value={report} />}
      {groupsOf(findings).map(({ verdict, heading, members }) => (
        <details
          class={verdict}
          open={verdict === "failed" || (members.length === findings.length && verdict === "untried")}
        >
          <summary>
            {heading} ({members.length})
          </summary>
          <ul>
            {members.map((finding) => (
              <li>
                {finding.assumption} <span class="faint">{finding.detail}</span>
                {finding.verdict === "failed" && (
                  <span>
                    <b>{copingOf(finding)}</b> {finding.otherwise.text}
                  </span>
                )}
              </li>
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}

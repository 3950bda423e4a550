import { isArea } from "../sheets/address";
import type { Layout, Role } from "../sheets/picture";
import type { BatchSender } from "./batch-sender";
import { queueArea } from "./find-sheets";
import { tagOf } from "./read-workbook";

/** Of some sheets whose first anchor has moved, the roles of those whose tag is where its layout has it. */
export function withTagInPlace(
  sender: BatchSender,
  sheets: readonly { layout: Layout; id: string }[],
): Promise<Role[]> {
  return sender.send(({ workbook }) => {
    const answers = sheets.map(({ layout, id }) => {
      const range = workbook.worksheets.getItem(id).names.getItem(tagOf(layout.role)).getRangeOrNullObject();
      const area = queueArea(range);
      return () => (!range.isNullObject && isArea(area(), layout.area) ? [layout.role] : []);
    });
    return () => answers.flatMap((answer) => answer());
  });
}

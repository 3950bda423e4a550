import type { JSX } from "preact";
import { span } from "../workbook/area";
import type { Plot } from "../workbook/plot";

/** In pixels, from the grid's top left corner. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const MARGIN = { left: 56, right: 12, top: 38, bottom: 46 };

/** About how wide a character of a label is. */
const CHARACTER = 7;

/** The least of 1, 2 or 5 times a power of ten that covers the range in at most eight steps. */
function stepFor(range: number): number {
  const power = 10 ** Math.floor(Math.log10(range / 8));
  return power * ([1, 2, 5].find((factor) => 8 * factor * power >= range) ?? 10);
}

export function ChartView({ plot, box }: { plot: Plot; box: Box }): JSX.Element {
  const { values, categories } = plot;
  const { width, height } = box;
  const right = width - MARGIN.right - (plot.hasLegend ? CHARACTER * plot.seriesName.length + 16 : 0);
  const bottom = height - MARGIN.bottom;
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const step = stepFor(most - least || 1);
  const first = Math.floor(least / step);
  const last = Math.max(first + 1, Math.ceil(most / step));
  const y = (value: number): number =>
    bottom - ((value / step - first) / (last - first)) * (bottom - MARGIN.top);
  const slot = (right - MARGIN.left) / Math.max(1, values.length);
  const x = (index: number): number => MARGIN.left + slot * index;
  const longest = Math.max(1, ...categories.map((label) => String(label).length));
  const labelEvery = Math.ceil((CHARACTER * (longest + 1)) / slot);
  return (
    <svg
      class="chart"
      role="img"
      aria-label={plot.title ?? plot.name}
      style={{ left: `${box.left}px`, top: `${box.top}px` }}
      width={width}
      height={height}
      onDblClick={(event) => event.stopPropagation()}
    >
      <text class="title" x={width / 2} y={24}>
        {plot.title}
      </text>
      {span(first, last).map((tick) => (
        <>
          <line x1={MARGIN.left} x2={right} y1={y(tick * step)} y2={y(tick * step)} />
          <text class="end" x={MARGIN.left - 6} y={y(tick * step) + 4}>
            {Number((tick * step).toPrecision(12))}
          </text>
        </>
      ))}
      {values.map((value, index) => (
        <>
          <rect
            x={x(index + 0.15)}
            width={0.7 * slot}
            y={y(Math.max(0, value))}
            height={Math.abs(y(value) - y(0))}
            fill={plot.colour}
          >
            <title>{`${categories[index]}: ${value}`}</title>
          </rect>
          {index % labelEvery === 0 && (
            <text x={x(index + 0.5)} y={bottom + 16}>
              {String(categories[index])}
            </text>
          )}
        </>
      ))}
      <text x={(MARGIN.left + right) / 2} y={height - 10}>
        {plot.categoryTitle}
      </text>
      <text transform={`translate(18 ${(MARGIN.top + bottom) / 2}) rotate(-90)`}>{plot.valueTitle}</text>
      {plot.hasLegend && (
        <text class="end" x={width - MARGIN.right} y={height / 2}>
          <tspan fill={plot.colour}>■</tspan> {plot.seriesName}
        </text>
      )}
    </svg>
  );
}

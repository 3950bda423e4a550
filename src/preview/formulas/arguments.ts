// Fits a formula's arguments to the parameters that a function declares.
import { span } from "../workbook/area";
import { numberIn, type Scalar } from "../workbook/values";
import type { Declaration, Parameter } from "./metadata";
import { CellError, failure, isError, isSingle, type Matrix, type Value } from "./value";

/** Undefined where the formula leaves an argument out. */
export type Arguments = (Matrix | undefined)[];

type Invoke = (args: unknown[]) => Matrix;

/** The digits that Excel keeps of a number. */
const PRECISION = 15;

function coerce(value: Value, { name, type }: Parameter): Scalar | CellError {
  if (isError(value)) return value;
  const refuse = (wanted: string): CellError =>
    new CellError("#VALUE!", `The argument ${name} must be ${wanted}, and "${String(value)}" is not.`);
  switch (type) {
    case "string":
      if (typeof value === "string" || value === null) return value ?? "";
      return String(typeof value === "number" ? Number(value.toPrecision(PRECISION)) : value).toUpperCase();
    case "number":
      return typeof value === "string" ? (numberIn(value) ?? refuse("a number")) : Number(value);
    case "boolean":
      if (typeof value !== "string") return Boolean(value);
      return /^(true|false)$/i.test(value) ? /^t/i.test(value) : refuse("TRUE or FALSE");
    default:
      return value ?? 0;
  }
}

/** An error in any argument is the result, and the function is not called. */
function callOnce(parameters: Parameter[], args: Arguments, invoke: Invoke): Matrix {
  let error: CellError | undefined;
  const fit = (parameter: Parameter, matrix: Matrix = [[null]]): unknown => {
    const rows = matrix.map((row) => row.map((value) => coerce(value, parameter)));
    error ??= rows.flat().find(isError);
    return parameter.dimensionality === "matrix" ? rows : rows[0][0];
  };
  const fitted = parameters.map((parameter, index) => {
    if (parameter.repeating) return args.slice(index).map((matrix) => fit(parameter, matrix));
    return parameter.optional && !args[index] ? null : fit(parameter, args[index]);
  });
  return error ? [[error]] : invoke(fitted);
}

/** A single row or column repeats to fill a larger array. */
function elementOf(matrix: Matrix, row: number, column: number): Matrix {
  const value = matrix[matrix.length === 1 ? 0 : row]?.[matrix[0].length === 1 ? 0 : column];
  return value === undefined ? failure("#N/A", "The arguments differ in size.") : [[value]];
}

/** Calls a function. Given an array where it takes one value, it is called for each element. */
export function apply({ name, parameters }: Declaration, args: Arguments, invoke: Invoke): Matrix {
  const missing = parameters.slice(args.length).find(({ optional }) => !optional);
  if (missing) return failure("#VALUE!", `${name} needs the argument ${missing.name}.`);
  if (args.length > parameters.length && !parameters.at(-1)?.repeating)
    return failure("#VALUE!", `${name} has too many arguments.`);

  const arrays = args.map((matrix, index) => {
    const { dimensionality } = parameters[Math.min(index, parameters.length - 1)];
    return matrix && dimensionality !== "matrix" && !isSingle(matrix) ? matrix : undefined;
  });
  if (!arrays.some(Boolean)) return callOnce(parameters, args, invoke);
  const height = Math.max(...arrays.map((matrix) => matrix?.length ?? 1));
  const width = Math.max(...arrays.map((matrix) => matrix?.[0].length ?? 1));
  return span(0, height - 1).map((row) =>
    span(0, width - 1).map((column) => {
      const elements = arrays.map((matrix, index) => (matrix ? elementOf(matrix, row, column) : args[index]));
      return callOnce(parameters, elements, invoke)[0][0];
    }),
  );
}

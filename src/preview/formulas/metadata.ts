// The part of an add-in's functions.json that calculation depends on.

export interface Shape {
  type?: "string" | "number" | "boolean" | "any";
  dimensionality?: "scalar" | "matrix";
}

export interface Parameter extends Shape {
  name: string;
  optional?: boolean;
  repeating?: boolean;
}

export interface Declaration {
  /** What the add-in associates its code with. */
  id: string;
  /** What follows the namespace in a formula. */
  name: string;
  parameters: Parameter[];
  result: Shape;
}

export interface Metadata {
  functions: Declaration[];
}

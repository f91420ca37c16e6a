/** Rows past the sample would change a column's type. Describe the whole source, and start again. */
export class TypesChanged extends Error {}

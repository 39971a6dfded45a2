// The published types pull in Node's, which the pure layers must compile without.
declare module "papaparse/papaparse.min.js" {
  interface Result<Data> {
    data: Data;
    errors: { code: string }[];
    meta: { cursor: number };
  }
  interface Config {
    delimiter: string;
    newline: "\n";
    step?(row: Result<string[]>, parser: { abort(): void }): void;
  }
  const Papa: {
    parse(text: string, config: Config): Result<string[][]>;
    unparse(rows: string[][], config: { newline: string }): string;
  };
  export default Papa;
}

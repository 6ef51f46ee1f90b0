// What the server sends, by the names of its Java records.

interface Column { path: string[]; type: string; change: string }
interface Message { index: number; code: string; isError: boolean; text: string; notes: string[]; mends: string[] }
interface Part {
  label: string;
  input: "FIELDS" | "FIELD" | "COLLECTION" | "CODE" | "PLAIN";
  isOptional: boolean;
  before: string;
  value: string;
  after: string;
}
interface Box {
  id: string;
  kind: "source" | "value" | "step" | "result";
  text: string;
  type: string;
  group: string;
  inputs: string[];
  columns: Column[];
  fieldsBefore: string[];
  collections: string[];
  parts: Part[];
  messages: Message[];
}
interface ReadingOption { name: string; values: string[] }
interface Feed { file?: string; format?: string; options?: ReadingOption[]; query?: string; value?: string }
interface Output { file?: string; table?: string }
interface Component { name: string; type: string; isOptional: boolean }
interface Conflict { file: string; mine: string; theirs: string }
interface View {
  version: number;
  fingerprint: number;
  folder: string;
  unsaved: string[];
  canUndo: boolean;
  canRedo: boolean;
  conflicts: Conflict[];
  methods: string[];
  method: string;
  files: string[];
  boxes: Box[];
  choices: { parameters: Record<string, Feed>; output?: Output };
  components: Record<string, Component[]>;
  resultFix: string;
  notices: string[];
}
interface Outcome { view: View; box?: string; warnings: string[] }
interface StepKind { keyword: string; title: string; help: string; usage: string }
interface Catalogue {
  steps: StepKind[];
  formats: Record<string, { name: string; parameters: string[] }[]>;
  types: string[];
  largestUpload: number;
}
interface Profile {
  path: string[];
  absent: number;
  distinct: number;
  commonest: { value: string; count: number }[];
  histogram: number[];
  least: string;
  greatest: string;
}
interface BadRow { source: string; line: number; step: string; field: string; value: string; message: string }
interface Table {
  columns: Profile[];
  rows: (string | null)[][];
  count: number;
  isSample: boolean;
  badRows: BadRow[];
  problems: number;
}
interface Counts { kind: string; text: string; rowsIn: number; rowsOut: number; rejected: number }
interface RunStatus {
  fingerprint: number;
  isRunning: boolean;
  answer: {
    progress?: { rows: number; rejected: number; bytes: number; allBytes: number };
    failure?: string;
    written?: number;
    rejected?: number;
    millis?: number;
    steps?: Counts[];
  };
}
interface TextRange { start: { line: number; character: number }; end: { line: number; character: number } }
interface FileText {
  text: string;
  marks: { range: TextRange; isError: boolean; message: string; mends: string[] }[];
  tokens: number[];
  tokenTypes: string[];
}
interface Suggestion { label: string; text: string; kind: string; detail?: string; range: TextRange }
interface Offer { start: number; end: number; isQuoted: boolean; candidates: { label: string; text: string; kind: string; detail: string; help: string }[] }

/** Something from the palette or the canvas, on its way to a place. */
type Piece =
  | { kind: "step"; keyword: string; other?: string }
  | { kind: "box"; box: Box }
  | { kind: "source" }
  | { kind: "sink"; output: Output };

// The static pages' drawing, from graph.js and words.js.
interface Drawn { inputs: Drawn[] }
interface GridPlace { lane: number; row: number }
declare function placeBoxes<T extends Drawn>(steps: T[]): Map<T, GridPlace>;
declare function drawWires<T extends Drawn>(graph: HTMLElement, boxes: Map<T, Element>, places: Map<T, GridPlace>, isLit: () => boolean): void;
declare function typeInWords(type: string): string;
declare function counted(count: number, noun: string): string;
declare function timeInWords(nanos: number): string;

// The types that the page's scripts share. Exploration.h describes the fields of the records.

interface Summary {
  title: string; settings: string; passes: string[]; error: string; names: string[]; endsInFailure: boolean;
}
interface Lifetime { made: number; removed: number }

interface Line { index: number; text: string; number: number; isLabel: boolean }
interface IRLine extends Line { line: number; block: number }
interface Link { line: number; block: number; node: number }
interface CodeLine extends Line { links: Link[]; madeBy: string; decisions: number[]; isCall: boolean }

interface Operand extends Lifetime { user: number; index: number; source: number; result: number; text: string }
interface DAGNode extends Lifetime {
  id: number; operation: string; kind: string; types: string[]; operandCount: number; line: number; width: number;
  operands: Operand[];
}
interface Rewrite { pass: string; rule?: string; identity?: string; replaced?: [number, number][]; culprit?: number }
/** A node's id, and the left and top of its box. */
type Box = [number, [number, number]];
interface Scene {
  firstStep: number; lastStep: number; isExcerpt: boolean; width: number; height: number; boxes: Box[];
  curves: [number, number[]][];
}
interface Scheduled { node: number; isGlued: boolean; instructions: string[] }
interface Block {
  id: number; label: string; firstSize: number; nodes: Map<number, DAGNode>; operands: Operand[]; steps: Rewrite[];
  scenes: Scene[]; schedule: Scheduled[];
}

interface Interval extends Lifetime {
  id: number; value: number; role: string; registerClass: string; names: string[]; cost: number; weight: number;
  isRecomputed: boolean; segments: [number, number][]; mentions: number[]; writes: number[]; joined: number[];
}
interface Decision { pass: string; kind: string; value: number; other: number; physical: number; number: number }
interface Physical { name: string; isCalleeSaved: boolean }
interface Fixed { start: number; end: number; registers: number[] }
interface Allocation {
  code: CodeLine[]; byNumber: Map<number, CodeLine>; intervals: Map<number, Interval>; steps: Decision[];
  classes: Record<string, number[]>; physicals: Map<number, Physical>; fixed: Fixed[]; savingCost: number;
}

interface FunctionRecord {
  index: number; name: string; ir: IRLine[]; blocks: Block[]; allocation: Allocation; assembly: CodeLine[];
}

/** What was picked, by one of the first five fields, and all that lights up with it. */
interface Choice {
  node?: number; ir?: IRLine; value?: number; instruction?: CodeLine; code?: CodeLine;
  lines: Set<number>; nodes: Set<DAGNode>; lights: (row: CodeLine) => boolean;
}

type View = 'dag' | 'registers';
/** All that the page shows. A function has no block if it failed before the first was built. */
interface Place { function: FunctionRecord; view: View; block?: Block; step: number; selection: Choice | null }

/** Every way to move. The panes are handed this, and know nothing of each other. */
interface Go {
  toStep(step: number): void;
  toBlock(block?: Block): void;
  toView(view: View): void;
  toNode(id: number): void;
  toIR(line: IRLine): void;
  toCode(row: CodeLine): void;
  toValue(value: number): void;
}

/** What the page says of a step. */
interface Story { pass?: string; name: string; identity?: string; moves?: string; isRule?: boolean; isSummary?: boolean }

interface Area { left: number; top: number; right: number; bottom: number }
type Content = Node | string | false | null | undefined | Content[];
type Attributes = Record<string, string | number | ((event: any) => void)>;

// Generated from Python's types by `python -m tests.page_types`. Do not edit.

export interface Diagnostic {
  message: string;
  text: string;
  is_problem: boolean;
  section: string | null;
  position: number | null;
  field: string | null;
}

export interface EditCheck {
  picture: string | null;
  diagnostics: Diagnostic[];
}

export interface DeckCheck {
  text: string;
  counts: Record<string, number>;
  unknown_lines: string[];
  problems: string[];
  warnings: string[];
}

export interface DeckCard {
  name: string;
  group: string;
  cost: number | null;
  most: number;
}

export interface JobProgress {
  stage: string;
  done: number;
  total: number;
  note: string;
  left: string;
  is_stopping: boolean;
}

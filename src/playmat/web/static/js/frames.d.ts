/** What the server sends. `tables/frames.py` and `sdk/picture.py` say what each field means. */

export interface Line {
  step: number;
  text: string;
  number: string;
}

export interface Choice {
  actions: string[];
  picks: string[];
  button: string | null;
  note: string;
  main: boolean;
}

export interface Tap {
  prompt: string;
  button: string;
  pick: string | null;
  keep_going: string | null;
  answer: number | null;
  shows: [string, string][];
}

export interface Now {
  number: number;
  prompt: string;
  my_turn: boolean;
  choices: Choice[];
  curtain: { seat: number; name: string; drawn: boolean } | null;
  ending: { text: string; lost: boolean } | null;
  score: string;
  undo_refusal: string | null;
  may_resign: [number, string][];
  may_offer_draw: boolean;
  may_download: boolean;
}

export interface Frame {
  step: number;
  html: string;
  lines: Line[];
  whole_log: boolean;
  replay: boolean;
  sound: string | null;
  seconds: number;
  taps: Tap[];
  now: Now | null;
}

/** Something that the reader can do now: the picks, then the button if it has one. */
export interface Offer {
  picks: string[];
  button: string | null;
  actions?: string[];
  note?: string;
  main?: boolean;
  take: () => void;
}

/** `tables/roster.py` says what these mean. */
export interface Place {
  name: string;
  status: "mine" | "here" | "idle" | "away" | "free" | "bot";
  may: string[];
}

export interface Company {
  places: Place[];
  spectators: number;
  is_host: boolean;
  is_over: boolean;
  passes_alone: boolean | null;
  hints_allowed: boolean;
  request: { wish: string; text: string; may_agree: boolean; may_decline: boolean } | null;
  rematch: string | null;
  remarks: string[];
}

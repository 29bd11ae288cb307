// The part of pi's extension API that askfirst uses. Taking the types from pi would mean installing all of it.
// What is optional here, an older pi may lack, and the guards hold without it.

export interface Dialogs {
  select(title: string, options: string[], settings?: { signal?: AbortSignal }): Promise<string | undefined>;
  input(title: string, placeholder?: string, settings?: { signal?: AbortSignal }): Promise<string | undefined>;
  notify?(message: string, type: "warning"): void;
}

export interface PiContext {
  cwd: string;
  mode: string;
  hasUI: boolean;
  ui: Dialogs;
  signal?: AbortSignal;
  sessionManager: {
    getSessionId(): string;
    getSessionFile(): string | undefined;
    getHeader?(): object | null;
    getEntries(): { id: string; type: string }[];
  };
}

export type Block = { type: string; text?: string };

export interface Message {
  role: string;
  content?: string | Block[];
  customType?: string;
}

export interface CallEvent {
  type: string;
  toolName: string;
  toolCallId: string;
  /** Set when another tool, such as codemode, made the call. */
  parentToolCallId?: string;
  input: Record<string, unknown>;
}

export interface ResultEvent extends CallEvent {
  content: Block[];
  details?: unknown;
  isError: boolean;
}

export interface InputEvent {
  text: string;
  source: string;
  streamingBehavior?: string;
}

export interface Events {
  session_start: { type: string; reason: string };
  session_compact: { type: string };
  session_tree: object;
  session_shutdown: object;
  input: InputEvent;
  before_agent_start: { type: string; prompt?: string };
  message_end: { message: Message };
  context: { messages: Message[] };
  tool_call: CallEvent;
  tool_result: ResultEvent;
  turn_end: object;
  agent_end: { type: string };
}

export interface Pi {
  on<Name extends keyof Events>(name: Name, handler: (event: Events[Name], ctx: PiContext) => unknown): void;
  sendMessage?(message: object, options: { triggerTurn: boolean }): void;
  appendEntry?(customType: string, data: unknown): void;
  registerTool?(tool: object): void;
  getAllTools?(): { name: string }[];
  getActiveTools?(): string[];
}

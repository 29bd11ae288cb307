// The part of opencode's plugin API that askfirst uses.

type Fields = Record<string, unknown>;

export interface Part {
  type: string;
  id?: string;
  sessionID?: string;
  messageID?: string;
  text?: string;
  /** opencode or a plugin wrote the text. */
  synthetic?: boolean;
  ignored?: boolean;
  metadata?: Fields;
  tool?: string;
  callID?: string;
  state?: {
    status: "pending" | "running" | "completed" | "error";
    input: Fields;
    output?: string;
    error?: string;
    metadata?: Fields;
    time?: { start: number; end?: number };
  };
}

export interface Message {
  info: {
    id: string;
    sessionID: string;
    role: "user" | "assistant";
    /** The user's message that this one replies to. */
    parentID?: string;
    path?: { cwd: string };
    time: { created: number };
  };
  parts: Part[];
}

type Request<T> = (options: { path: { id: string } }) => Promise<{ data?: T }>;

export interface PluginInput {
  directory: string;
  client: {
    session: { get: Request<{ parentID?: string }>; messages: Request<Message[]> };
    tui?: { showToast(options: { body: { message: string; variant: "warning" } }): Promise<unknown> };
  };
}

interface CallInput {
  tool: string;
  sessionID: string;
  callID: string;
}

/** An MCP tool's result has `content` in place of `output`. */
interface CallOutput {
  output?: string;
  content?: object[];
  metadata?: Fields;
}

export interface Hooks {
  "tool.execute.before"(input: CallInput, output: { args: unknown }): Promise<void>;
  "tool.execute.after"(input: CallInput & { args: unknown }, output?: CallOutput): Promise<void>;
  "command.execute.before"(input: { arguments: string }, output: { parts: Part[] }): Promise<void>;
  "chat.message"(input: { sessionID: string }, output: { message: { id: string }; parts: Part[] }): Promise<void>;
  "experimental.chat.messages.transform"(input: object, output: { messages: Message[] }): Promise<void>;
  event(input: { event: { type: string; properties: { sessionID?: string } } }): Promise<void>;
  dispose(): Promise<void>;
}

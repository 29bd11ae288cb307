// What may go ahead while no guard can run. It stands alone, since any other part may be what is damaged.

const READ_TOOL =
  /^(?:read|read_?file|read_many_files|view|ls|list_dir(?:ectory)?|glob|grep|(?:grep|file|semantic)_search)$/i;
const SHELL_TOOL = /^(?:bash|powershell|shell|run_(?:shell_command|in_terminal|terminal_command))$/i;
/** No operator, quote or expansion, in sh or PowerShell. */
const PLAIN = /^[\w ./:=@-]+$/;
const OWN_PATH = String.raw`(?:\./)?(?:\.claude/)?\.askfirst(?:/\w[\w.-]*)*/?`;
const RESTORE_WORD = "--|--ours|--theirs|--staged|--worktree|(?:--source[= ])?(?:MERGE_)?HEAD";

const READS = [/^(?:ls|pwd|cat|head|tail|wc|grep)(?: |$)/, /^git (?:status|diff|log|show)(?!.* --out)(?: |$)/];
const REPAIRS = [
  /^git (?:merge|rebase|cherry-pick|revert|am) --abort$/,
  new RegExp(`^git (?:checkout|restore)(?: (?:${RESTORE_WORD}))*(?: ${OWN_PATH})+$`),
  /^git sparse-checkout (?:disable|add \.askfirst)$/,
  /^(?:askfirst|npx (?:-y |--yes )?@askfirst\/cli(?:@[\d.]+)?) (?:update|doctor)(?: --json| --dry-run)?$/,
];

export function mayGoAhead(payload: string, mayRepair: boolean): boolean {
  try {
    const call = JSON.parse(payload.trim());
    const tool = String(call.tool_name ?? call.toolName);
    if (!SHELL_TOOL.test(tool)) return READ_TOOL.test(tool);
    const command = (call.tool_input ?? call.toolInput).command.trim();
    return PLAIN.test(command) && [...READS, ...(mayRepair ? REPAIRS : [])].some((form) => form.test(command));
  } catch {
    return false;
  }
}

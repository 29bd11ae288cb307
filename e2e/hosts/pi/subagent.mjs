// Stands in for an extension that gives pi a tool for sub-agents.
export default function subagent(pi) {
  pi.registerTool({
    name: "subagent",
    label: "Sub-agent",
    description: "Delegates.",
    parameters: { type: "object", properties: {} },
    execute: async () => ({ content: [{ type: "text", text: "Delegated." }], details: {} }),
  });
}

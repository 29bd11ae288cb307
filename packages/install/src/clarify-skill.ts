// Generated from apps/plugin/skills/clarify/SKILL.md. Edit that, and run `pnpm --filter @askfirst/plugin sync`.
export const CLARIFY_SKILL = `---
name: clarify
description: Settle a job's open questions with the person and record their answers. Use at the start of any job, before planning or starting a sub-agent, and when askfirst refuses a call for want of a Clarified section.
---

# Clarify before you delegate

A worker cannot ask the person, so every gap in its brief becomes a guess. Close the gaps first.

Only the lead agent asks. If you are a worker and meet an ambiguity, report it to your parent and wait.

## 1. Read

Read the repository first: code, docs, history, earlier decisions. Never ask what it answers.

## 2. Scan

Go through all seven axes, however small the job is.

| Axis                     | Look for                                                    |
| ------------------------ | ----------------------------------------------------------- |
| Scope edge               | What is in, and what nearby is out                          |
| Acceptance               | How the person will tell that it is done                    |
| Constraints              | Versions, dependencies, limits, things that must not change |
| Ownership of choices     | Which choices are theirs, and which they leave to you       |
| Priority conflict        | Which goal gives way when two collide                       |
| Contact with what exists | Callers, data and conventions that the change touches       |
| Failure behaviour        | What happens on bad input, or when a step fails             |

Keep a question only if its answer would change the work. One is always asked: which branch does the work land on?

## 3. Ask

- Ask at the start, in rounds of up to four questions, or as many as the tool takes.
- Use your host's question tool, such as \`AskUserQuestion\`. askfirst names yours when it refuses a call.
- Derive each round from the answers to the last. There is no cap on rounds.
- Make each question one plain sentence, and say what depends on it.
- Put your recommendation first, marked "(Recommended)", with its reason.
- A recommendation is a proposal until the person picks it. An assumption is never an answer, and neither is silence.

Stop when no question is open and you could brief a worker without a single guess.

## 4. Record

Run \`askfirst clarify sync\`. It writes the person's answers into the ledger, and creates one if there is none. Then number the items of work below the section, so that each traces to an answer:

\`\`\`markdown
## Clarified

- Q1: Which format does the export use? -> CSV
- Branch: A new branch

- [ ] 1. Export as CSV (Q1)
\`\`\`

You may write the section yourself; askfirst.json can name another place and other labels. Copy the question, and the pick or the person's own words: each line is checked against what they said. An open question, an "Assumption:" line or a missing branch line is refused. \`askfirst clarify status\` shows what is left.

## 5. After the first spawn

A new unknown stops the work. Ask it, append the answer with \`askfirst clarify sync\`, and only then go on. Name it as a clarify miss in your closing report.

When the job is over, retire its ledger by renaming it to end in \`-archive.md\`.
`;

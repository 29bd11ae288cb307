// What the user's own hook runs in a repository that nobody has trusted: no code but its own.
import { type Guard, guardsOf, policyAt, warn } from "@askfirst/core";
import { builtIn } from "@askfirst/guards";
import { listed } from "@askfirst/scrub";

const unrunPlugins: Guard = {
  name: "plugins",
  async start(_, context) {
    const { plugins = [] } = (await policyAt(context.project, context)) ?? {};
    const names = plugins.filter(({ guards }) => Object.keys(guards).length).map(({ name }) => name);
    if (names.length === 0) return undefined;
    return warn({
      code: "plugins-not-run",
      summary: `askfirst: the global hook runs no repository's code, so the guards of these plugins are off: ${listed(names)}. Their points hold.`,
      next: "tell the person. To run them, start the agent in the repository's root, where its own wiring loads.",
    });
  },
};

export const globalGuards = (): Guard[] => [unrunPlugins, ...guardsOf([builtIn])];

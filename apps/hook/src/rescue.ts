// The loader calls this for a part that does not load, and the wiring runs it where the loader itself does not.
import { damageTo, giveUp } from "./damage.js";

export { damageTo, giveUp };

if (process.argv[1]?.endsWith("rescue.cjs")) giveUp(damageTo(__dirname, "hook.cjs"));

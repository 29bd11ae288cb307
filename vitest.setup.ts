import fc from "fast-check";

// A run has to be repeatable. FAST_CHECK_SEED explores other inputs.
fc.configureGlobal({ seed: Number(process.env.FAST_CHECK_SEED ?? 1) });

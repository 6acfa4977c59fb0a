import fc from 'fast-check';

// A fixed seed makes a failure repeatable. Set SEED to search elsewhere.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });

// Zod tries `new Function` as each schema is built, which the CSP forbids and reports.
// It reads this when it loads, which is only with a screen that has a use for it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

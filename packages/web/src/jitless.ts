import { config } from 'zod';

// Zod tries `new Function` as each schema is built, which the CSP forbids and reports.
config({ jitless: true });

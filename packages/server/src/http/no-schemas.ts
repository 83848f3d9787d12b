function refuse(): never {
  throw new Error('Serve a route with `serve`, which validates with Zod.');
}

/** Keeps Fastify from loading its JSON Schema compilers, which the bundle leaves out. */
export const NO_SCHEMAS = { compilersFactory: { buildValidator: refuse, buildSerializer: refuse } };

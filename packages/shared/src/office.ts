import { z } from 'zod';
import { AgentId } from './agents.ts';
import { type Endpoints, listOf, Timestamp } from './endpoint.ts';

export const PACK_LIMITS = {
  added: 100,
  manifestBytes: 64 * 1024,
  modelBytes: 8 * 1024 * 1024,
  nodes: 1000,
  triangles: { workers: 20_000, environments: 100_000 },
} as const;

export const DEFAULT_PACKS = { workers: 'river', environments: 'lodge', scenes: 'lodge' } as const;

export const PackKind = z.enum(['workers', 'environments', 'scenes']);
export type PackKind = z.infer<typeof PackKind>;

export const PackId = AgentId;
const Name = z.string().trim().min(1).max(60);

/** The manifest of a worker or an environment. */
export const ModelManifest = z.object({
  name: Name,
  model: z
    .string()
    .regex(/^[^/\\:\0]{1,100}\.glb$/i, 'name a .glb file beside the manifest, not a path or an address'),
});
export type ModelManifest = z.infer<typeof ModelManifest>;

const Metres = z.number().min(-50).max(50);
const Spot = z.object({ at: z.tuple([Metres, Metres, Metres]), turn: z.number().default(0) });
const Colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'use a colour such as #ffeedd');
const Light = z.object({ sky: Colour, ground: Colour, sun: Colour });

export const Place = z.enum([
  'floor',
  'desk',
  'spare',
  'back',
  'front',
  'left',
  'right',
  'back-left',
  'back-right',
  'front-left',
  'front-right',
]);
export type Place = z.infer<typeof Place>;

/** The manifest of a scene: how an environment's pieces make a room for any number of desks. */
export const Scene = z.object({
  name: Name,
  environment: PackId,
  bay: z.number().min(1).max(20).describe('The side of the square that each desk stands in'),
  margin: z.number().min(0).max(20).describe('How far the edges reach beyond the bays'),
  height: z.number().min(1).max(20),
  pieces: z.partialRecord(Place, z.array(z.string().max(100)).max(50)).describe('Node names, used in turn'),
  seat: Spot,
  bed: Spot,
  screen: Spot.extend({ width: z.number().positive().max(20) }),
  subagents: z.array(Spot).max(6),
  day: Light,
  night: Light,
});
export type Scene = z.infer<typeof Scene>;

export const Pack = z.object({
  kind: PackKind,
  id: z.string(),
  name: z.string(),
  builtIn: z.boolean(),
  version: z.string().optional().describe('Changes with its model'),
  scene: Scene.optional(),
  problem: z.string().optional().describe('Why the default is used in its place'),
});
export type Pack = z.infer<typeof Pack>;

export const DeskState = z.enum(['idle', 'thinking', 'working', 'waiting', 'failed']);
export type DeskState = z.infer<typeof DeskState>;

export const Desk = z.object({
  agentId: z.string(),
  state: DeskState,
  detail: z.string().optional().describe('Its request, the title of its card, or why it failed'),
  sleepsAt: Timestamp.optional().describe('From then on it is asleep'),
  conversationId: z.string().optional(),
  approvalId: z.string().optional(),
  subagents: z.array(z.string()).describe('Their runs'),
  screenshot: z.object({ conversationId: z.string(), blobId: z.string(), name: z.string() }).optional(),
});
export type Desk = z.infer<typeof Desk>;

export const officeEndpoints = {
  getOffice: {
    method: 'GET',
    path: '/api/office',
    summary: 'What each agent is doing, and the chosen scene',
    reply: z.object({ scene: z.string(), desks: z.array(Desk) }),
  },
  chooseScene: {
    method: 'PUT',
    path: '/api/office/scene',
    summary: "Choose the office's scene",
    body: z.strictObject({ id: PackId }),
  },
  listPacks: { method: 'GET', path: '/api/packs', summary: "List the office's packs", reply: listOf(Pack) },
  putPack: {
    method: 'PUT',
    path: '/api/packs/:kind/:id',
    summary: 'Add or replace a pack. Its kind is workers, environments or scenes',
    body: z.strictObject({
      manifest: z.record(z.string(), z.unknown()),
      model: z.string().optional().describe('The .glb file in base64. A scene has none'),
    }),
    bodyLimit: 2 * PACK_LIMITS.modelBytes,
    reply: Pack,
  },
  deletePack: { method: 'DELETE', path: '/api/packs/:kind/:id', summary: 'Remove an added pack' },
  getPackModel: {
    method: 'GET',
    path: '/api/packs/:kind/:id/model',
    summary: "A pack's .glb file",
    file: true,
  },
} as const satisfies Endpoints;

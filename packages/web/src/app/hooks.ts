import type { AgentSummary, Client, ServerEvent } from '@otterbot/shared';
import { keepPreviousData, useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useMemo } from 'react';
import { useStore } from 'zustand';
import { useToast } from '../ui/toast.tsx';
import { useApp } from './app.ts';

type Input<Name extends keyof Client> = Parameters<Client[Name]>[0];
type Reply<Name extends keyof Client> = Awaited<ReturnType<Client[Name]>>;
type Item<Name extends keyof Client> = Reply<Name> extends { items: (infer Each)[] } ? Each : never;

interface ReadOptions {
  enabled?: boolean;
  /** Go on showing the last reply while one for a new input loads. */
  keepPrevious?: boolean;
}

/** Reads an endpoint, and again whenever an event puts it out of date (see refresher.ts). */
export function useRead<Name extends keyof Client>(name: Name, input?: Input<Name>, options?: ReadOptions) {
  const call = useApp().client[name] as (input: unknown) => Promise<Reply<Name>>;
  return useQuery({
    queryKey: [name, input],
    queryFn: () => call(input),
    enabled: options?.enabled,
    placeholderData: options?.keepPrevious ? keepPreviousData : undefined,
  });
}

/** As `useRead`, for a list that comes in pages. `data` is the items loaded so far. */
export function usePages<Name extends keyof Client>(
  name: Name,
  input: Input<Name> & { query: object },
  options?: ReadOptions,
) {
  const call = useApp().client[name] as (input: unknown) => Promise<{ items: Item<Name>[]; next?: string }>;
  const pages = useInfiniteQuery({
    queryKey: [name, input, 'pages'],
    queryFn: ({ pageParam }) => call({ ...input, query: { ...input.query, cursor: pageParam } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    placeholderData: options?.keepPrevious ? keepPreviousData : undefined,
    // Coming back starts from the first page, rather than reloading every page seen before.
    gcTime: 0,
  });
  const data = useMemo(() => pages.data?.pages.flatMap((page) => page.items), [pages.data]);
  const { error, refetch, hasNextPage, isFetching, fetchNextPage } = pages;
  return { data, error, refetch, hasNextPage, isFetching, fetchNextPage };
}

export interface ActionOptions {
  /** Said in a toast when it has worked. */
  done?: string;
  /** The caller shows `error` itself; otherwise it goes to a toast. */
  inline?: boolean;
}

/** Something that the owner does to the server. */
export function useAction<Argument = void, Result = unknown>(
  act: (client: Client, argument: Argument) => Promise<Result>,
  { done, inline }: ActionOptions = {},
) {
  const { client } = useApp();
  const toast = useToast();
  return useMutation({
    mutationFn: (argument: Argument) => act(client, argument),
    onSuccess: () => done && toast(done),
    onError: (error) => inline || toast(error.message, 'danger'),
    // Arguments can hold a secret: keep none once the form has gone.
    gcTime: 0,
  });
}

/** Like `useState`, but it survives moving between screens and reloading. `undefined` discards it. */
export function useDraft<Value>(key: string) {
  const { drafts } = useApp();
  const value = useStore(drafts, (all) => all[key] as Value | undefined);
  const set = (next: Value | undefined) => drafts.setState({ [key]: next });
  return [value, set, () => drafts.getState()[key] as Value | undefined] as const;
}

/** Hears the server's events for as long as the component is shown. */
export function useServerEvents(onEvent: (event: ServerEvent) => void): void {
  const { session } = useApp();
  const hear = useEffectEvent(onEvent);
  useEffect(() => session.follow({ onEvent: hear, onReset() {} }), [session]);
}

export function useConnection() {
  return useStore(useApp().session.store);
}

/** Whether this device is limited to cards and chat. The server enforces it; the app only hides the rest. */
export function useLimited(): boolean {
  return useRead('getSession').data?.device?.limited ?? false;
}

/** The screens or tabs that this device may use. */
export function useAllowed<Each extends { whenLimited?: true }>(all: Each[]): Each[] {
  return useLimited() ? all.filter(({ whenLimited }) => whenLimited) : all;
}

export type BotIdentity = Pick<AgentSummary, 'id' | 'name' | 'avatar'>;

/** Finds a bot by id. One that has been deleted goes by its id. */
export function useBotLookup(): (id: string) => BotIdentity {
  const bots = useRead('listAgents').data?.items;
  return useMemo(() => {
    const byId = new Map(bots?.map((bot) => [bot.id, bot]));
    return (id) => byId.get(id) ?? { id, name: id };
  }, [bots]);
}

export function usePendingCards() {
  return useRead('listApprovals', { query: { status: 'pending', limit: 1000 } });
}

/** A run, if there is an id and once it has loaded. */
export function useRun(id: string | undefined) {
  return useRead('getRun', { id: id ?? '' }, { enabled: Boolean(id) }).data;
}

export function useRuns(status: 'active' | 'unseen') {
  return useRead('listRuns', { query: { status, limit: 200 } });
}

/** The active runs without the tasks and subagents that they wait for, of which there can be hundreds. */
export function useRequests() {
  return useRead('listRuns', { query: { status: 'active', independent: 'true', limit: 200 } });
}

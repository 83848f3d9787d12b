// Shows pushes, and says so when the server cannot be reached. It caches nothing, so nothing shown is stale.
const worker = self as unknown as ServiceWorkerGlobalScope;

type PushMessage = import('@otterbot/shared').PushMessage;

const OFFLINE_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<meta http-equiv="refresh" content="10"><title>Offline · OtterBot</title>
<body style="display:grid;place-items:center;min-height:90dvh;font:15px/1.6 system-ui;text-align:center">
<main style="max-width:20rem"><h1 style="font-size:22px">OtterBot cannot be reached</h1>
<p>This device is offline, or the server or its tunnel is not running. Cards do not time out, so none is lost.</p>
<a href="" style="display:inline-block;padding:10px 16px;border-radius:8px;background:#08706b;color:#fff;text-decoration:none">Try again</a>
</main>`;

/** What a proxy answers when nothing is behind it. */
const BAD_GATEWAY = [502, 503, 504];

async function pageOrOffline(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => undefined);
  if (response && !BAD_GATEWAY.includes(response.status)) return response;
  return new Response(OFFLINE_PAGE, { status: 503, headers: { 'content-type': 'text/html' } });
}

/** An open app moves to the screen without loading again, and so keeps what was being typed. */
async function show(path: string): Promise<void> {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const app = windows.find(({ frameType }) => frameType === 'top-level');
  if (!app) return void (await worker.clients.openWindow(path));
  app.postMessage(path);
  await app.focus();
}

worker.addEventListener('install', () => void worker.skipWaiting());

worker.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode === 'navigate' && !new URL(url).pathname.startsWith('/api/'))
    event.respondWith(pageOrOffline(event.request));
});

worker.addEventListener('push', (event) => {
  if (!event.data) return;
  const { title, body, path, tag }: PushMessage = event.data.json();
  event.waitUntil(
    worker.registration.showNotification(title, { body, tag, data: path, icon: '/icon-192.png' }),
  );
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

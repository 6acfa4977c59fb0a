// Serves the one page, and lets a phone that has the code open a socket.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { gzipSync } from 'node:zlib';
import { WebSocketServer } from 'ws';
import { CLOSINGS, OWN_ADDRESS, type PhoneHost, type PhoneServer } from '../../src/app/phones/network.ts';
import { UserError } from '../../src/base/errors.ts';
import { memoize } from '../../src/base/memoize.ts';
import { Allowance } from './allowance.ts';
import { LIMITS, type Limits } from './limits.ts';
import { Sockets } from './sockets.ts';

const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-cache',
  Vary: 'Accept-Encoding',
};

async function bind(server: Server, address: string, port: number): Promise<number> {
  try {
    await once(server.listen({ host: address, port, backlog: 1024 }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (port !== 0) return bind(server, address, 0);
    throw new UserError(`This computer would not listen for phones (${(error as NodeJS.ErrnoException).code}).`);
  }
}

export async function listen(
  address: string,
  wanted: number,
  host: PhoneHost,
  limits: Limits = LIMITS,
): Promise<PhoneServer> {
  const server = createServer({
    maxHeaderSize: 8192,
    headersTimeout: 5000,
    requestTimeout: 5000,
    connectionsCheckingInterval: 2000,
  });
  server.maxConnections = limits.connections;
  const port = await bind(server, address, wanted);
  const place = `${address}:${port}`;
  const origin = `http://${place}`;

  const upgrader = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes, clientTracking: false });
  const sockets = new Sockets(host, limits);
  const requests = new Allowance<string>(limits.requestsFromOneAddress);
  const newPhones = new Allowance<string>(limits.newPhonesFromOneAddress);
  const wrongCodes = new Allowance<string>(limits.wrongCodes);
  const open = new Map<string, Set<Socket>>();
  const compressed = memoize((page: string) => gzipSync(page));

  const senderOf = (socket: Socket) => socket.remoteAddress ?? '';
  const isSpared = (sender: string) => limits.sparesOwnAddress && sender === OWN_ADDRESS;

  /** A Host that is not this one is a page elsewhere, which has pointed its own name at this address. */
  function refusalOf({ socket, headers, method, url = '' }: IncomingMessage, path: string): number | undefined {
    if (!isSpared(senderOf(socket)) && !requests.take(senderOf(socket))) return 429;
    if (headers.host !== place) return 421;
    if (method !== 'GET') return 405;
    return url.split('?')[0] === path ? undefined : 404;
  }

  server.on('connection', (socket) => {
    const sender = senderOf(socket);
    const own = open.get(sender) ?? new Set();
    if (own.size >= limits.connectionsFromOneAddress && !isSpared(sender)) return void socket.destroy();
    open.set(sender, own.add(socket));
    socket.once('close', () => own.delete(socket) && own.size === 0 && open.delete(sender));
  });

  server.on('request', (request, response) => {
    const refusal = refusalOf(request, '/');
    if (refusal) return void response.writeHead(refusal, { Connection: 'close' }).end();
    const page = host.page(origin);
    if (!/\bgzip\b/.test(`${request.headers['accept-encoding']}`))
      return void response.writeHead(200, HEADERS).end(page);
    const bytes = compressed(page);
    response.writeHead(200, { ...HEADERS, 'Content-Encoding': 'gzip', 'Content-Length': bytes.length }).end(bytes);
  });

  server.on('upgrade', (request, socket: Socket, head) => {
    socket.on('error', () => socket.destroy());
    const refusal = refusalOf(request, '/socket') ?? (request.headers.origin === origin ? undefined : 403);
    if (refusal)
      return void socket.end(`HTTP/1.1 ${refusal} Refused\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    const given = new URL(request.url!, origin).searchParams;
    const [sender, key] = [senderOf(socket), given.get('key') ?? ''];
    // A browser is not told why an upgrade failed, so the reason goes in the socket's closing.
    upgrader.handleUpgrade(request, socket, head, (phone) => {
      phone.on('error', () => phone.terminate());
      if (!wrongCodes.has(sender)) return phone.close(CLOSINGS.wait);
      if (given.get('code') !== host.code()) {
        wrongCodes.take(sender);
        return phone.close(CLOSINGS.code);
      }
      if (!sockets.knows(key) && !isSpared(sender) && !newPhones.take(sender)) return phone.close(CLOSINGS.wait);
      sockets.admit(phone, key);
    });
  });

  return {
    port,
    connected: () => sockets.connected,
    publish: () => sockets.publish(),
    flush: () => sockets.flush(),
    turnAway: () => sockets.closeAll(CLOSINGS.code),
    stop() {
      sockets.stop();
      server.close();
      server.closeAllConnections();
      // Each phone has a moment to hear that the lesson has ended.
      setTimeout(() => open.forEach((own) => own.forEach((socket) => socket.destroy())), 500).unref();
    },
  };
}

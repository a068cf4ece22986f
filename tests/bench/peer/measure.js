// Measures boardgame.io as the `screens` and `start` benchmarks measure Starbox. Prints JSON.

const { fork } = require("node:child_process");
const { once } = require("node:events");
const { readFileSync } = require("node:fs");
const http = require("node:http");
const { setTimeout: sleep } = require("node:timers/promises");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./game");

const SEATS = 9;
const STARTS = 10;
const WARM_UP_MOVES = 50;
const TIMED_MOVES = 3000;

function residentMegabytes(server) {
  const status = readFileSync(`/proc/${server.child.pid}/status`, "utf8");
  return Number(/VmRSS:\s+(\d+)/.exec(status)[1]) / 1024;
}

/** Resolves once the server has answered its first request. */
async function start() {
  const child = fork(require.resolve("./server"), {
    env: { NODE_ENV: "production" }, // a variable such as NODE_EXTRA_CA_CERTS would slow its start
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const [port] = await once(child, "message");
  const request = http.get(`http://127.0.0.1:${port}/games`, { agent: false });
  const [response] = await once(request, "response");
  if (response.statusCode !== 200) throw new Error(`The peer answered ${response.statusCode}.`);
  response.resume();
  return { child, port };
}

async function stop({ child }) {
  child.kill();
  await once(child, "exit");
}

async function join(server, seat) {
  const client = Client({
    game,
    numPlayers: SEATS,
    matchID: "match",
    playerID: String(seat),
    debug: false,
    multiplayer: SocketIO({
      server: `127.0.0.1:${server.port}`,
      socketOpts: { transports: ["websocket"], forceNew: true, reconnection: false },
    }),
  });
  client.start();
  while (!client.getState()) await sleep(5);
  return client;
}

function untilSeen(client, sequence) {
  return new Promise((resolve) => {
    const unsubscribe = client.subscribe((state) => {
      if (state.G.sequence !== sequence) return;
      unsubscribe();
      resolve();
    });
  });
}

async function secondsToStart() {
  const began = performance.now();
  const server = await start();
  const seconds = (performance.now() - began) / 1000;
  await stop(server);
  return seconds;
}

async function secondsToMove(clients, sequence) {
  const actor = clients[sequence % SEATS];
  const others = clients.filter((client) => client !== actor);
  const seenByAll = Promise.all(others.map((client) => untilSeen(client, sequence)));
  const began = performance.now();
  actor.moves.bet(sequence);
  await seenByAll;
  return (performance.now() - began) / 1000;
}

async function main() {
  const starts = [];
  while (starts.length < STARTS) starts.push(await secondsToStart());

  const server = await start();
  const clients = [];
  while (clients.length < SEATS) clients.push(await join(server, clients.length));
  await sleep(3000);
  const joined = residentMegabytes(server);

  const moves = [];
  while (moves.length < WARM_UP_MOVES + TIMED_MOVES) {
    moves.push(await secondsToMove(clients, moves.length + 1));
    await sleep(5);
  }
  const ended = residentMegabytes(server);
  clients.forEach((client) => client.stop());
  await stop(server);
  console.log(JSON.stringify({ starts, moves: moves.slice(WARM_UP_MOVES), joined, ended }));
}

main();

// Serves the game on loopback, tells the parent its port, and ends with the parent.

const { Server } = require("boardgame.io/server");
const game = require("./game");

process.on("disconnect", () => process.exit());
Server({ games: [game], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } }) // a bare number would listen on every interface
  .then(({ appServer }) => process.send(appServer.address().port));

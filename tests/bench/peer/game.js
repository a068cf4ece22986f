// A betting round with hidden answers, in which every seat may act at once.

const { ActivePlayers } = require("boardgame.io/core");

function newPlayer(seat) {
  return { name: `Player ${seat}`, chips: 20, ante1: 0, ante2: 0, space: 0, answer: "hidden text" };
}

module.exports = {
  name: "bets",
  disableUndo: true,
  setup: ({ ctx }) => ({
    sequence: 0,
    card: {
      category: "SCREEN",
      question: "Who wore the bowler hat and twirled the cane in these silent comedies?",
    },
    players: Array.from({ length: ctx.numPlayers }, (_, seat) => newPlayer(seat)),
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    bet: {
      client: false,
      ignoreStaleStateID: true,
      move: ({ G, playerID }, sequence) => {
        G.sequence = sequence;
        G.players[Number(playerID)].ante1 = 1 + (sequence % 6);
      },
    },
  },
  playerView: ({ G, playerID }) => ({
    ...G,
    players: G.players.map((player, seat) =>
      String(seat) === playerID ? player : { ...player, answer: null },
    ),
  }),
};

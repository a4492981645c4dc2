// The engine plays itself through node-uci, a chess library: node client.cjs [ENGINE] [SEED]

const { Engine } = require("node-uci");

async function main(program = "froglet", seed = "42") {
  const engine = new Engine(program);
  await engine.init();
  // node-uci can only send `position startpos` or a FEN, so the deal is chosen by the option.
  await engine.setoption("Seed", seed);
  await engine.ucinewgame();
  const moves = [];
  for (;;) {
    await engine.position("startpos", moves);
    const { bestmove, info } = await engine.go({ wtime: 500, btime: 500, winc: 5, binc: 5 });
    const margin = info.at(-1).score.value / 100;
    // It has no `query` either, but a finished game answers with no move and its final margin.
    if (bestmove === "0000") {
      console.log(`White's margin: ${moves.length % 2 ? 0 - margin : margin}`);
      break;
    }
    console.log(moves.length % 2 ? "Black" : "White", bestmove, `expecting ${margin}`);
    moves.push(bestmove);
  }
  await engine.quit();
}

main(...process.argv.slice(2));

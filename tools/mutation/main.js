// `npm run mutation -- [seeds]`: how well the default pairs of `check` tell wrong programs from right ones.

import { compile } from "../../tests/programs.js";
import { RIGHT_PROGRAMS, USUAL_MISTAKES } from "./programs.js";
import { defaultPairs, fails, measureMutants } from "./score.js";

const seeds = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1];

const pairsOfSeeds = seeds.map(defaultPairs);
console.log(`Marks out of 400, on seeds ${seeds.join(", ")}`);
for (const [name, code] of Object.entries({ ...RIGHT_PROGRAMS, ...USUAL_MISTAKES })) {
  const solve = compile(code);
  const marks = pairsOfSeeds.map((pairs) => pairs.filter((solution) => !fails(solve, solution)).length);
  console.log(`  ${name}: ${marks.join(", ")}`);
}

const results = measureMutants(RIGHT_PROGRAMS, seeds, 1000);
for (const { name, made, wrong } of results) {
  console.log(`${name}: ${made} mutants, of which ${wrong.length} are wrong`);
  for (const { change, missedBy } of wrong) if (missedBy.length) console.log(`  Missed by ${missedBy}: ${change}`);
}
const wrong = results.flatMap((result) => result.wrong);
for (const seed of seeds) {
  const caught = wrong.filter(({ missedBy }) => !missedBy.includes(seed)).length;
  console.log(`Seed ${seed} catches ${caught} of ${wrong.length}: ${((100 * caught) / wrong.length).toFixed(1)}%`);
}

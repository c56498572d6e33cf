// Reads an experiment's data as a reader gets it.

import { readFileSync } from "node:fs";
import { autoType, csvParse } from "d3-dsv";

export async function downloadCsv(experiment) {
  const [download] = await Promise.all([
    experiment.page().waitForEvent("download"),
    experiment.getByRole("button", { name: "Download CSV" }).click(),
  ]);
  return { name: download.suggestedFilename(), rows: csvParse(readFileSync(await download.path(), "utf8"), autoType) };
}

// Shared by the workbench's tests: ways to use and read the page.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, labIn } from "./browser.js";

export const WORKBENCH_FILE = pathToFileURL(join(dist, "workbench.html")).href;

/** Ways to use the workbench that is in `scope`, which is the page itself or a frame in it. */
export function workbenchIn(page, scope = page) {
  const editor = scope.getByLabel("Your program");
  const verdict = scope.locator("#verdict");
  const write = async (code) => {
    await editor.press("Control+a");
    await page.keyboard.insertText(code);
  };
  return {
    page,
    editor,
    verdict,
    write,
    lab: labIn(page, scope.locator("convex-lab")),
    click: (name) => scope.locator(".bench").getByRole("button", { name, exact: true }).click(),
    choose: (id) => scope.getByLabel("Program", { exact: true }).and(scope.locator("select")).selectOption(id),
    waitForCode: (words) => editor.getByText(words).waitFor(),
    waitForVerdict: (words) => verdict.getByText(words).waitFor(),
    async writeAndRun(code) {
      await write(code);
      await page.keyboard.press("Control+Enter");
    },
  };
}

/** Opens the workbench from its file, and waits for its lab. */
export async function openWorkbench(page, fragment = "", address = WORKBENCH_FILE) {
  await page.goto(address + fragment);
  await page.waitForFunction(() => document.querySelector("convex-lab").scene);
  return workbenchIn(page);
}

// The workbench never loses a student's code without a way back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./browser.js";
import { openWorkbench } from "./workbench-page.js";

const site = useSite();
const openIn = (page) => openWorkbench(page, "#gjk", `${site.url}workbench.html`);
const open = async (t) => openIn(await site.newPage(t));
const storedDraft = (page, id) => page.evaluate((key) => localStorage.getItem(key), `convex-lab.${id}`);

/** Chooses the newest of the earlier versions whose name has these words. */
async function goBackTo(page, words) {
  const menu = page.getByLabel("Earlier versions");
  await menu.selectOption(await menu.locator("option", { hasText: words }).first().textContent());
}

test("Undo does not reach back past a reload or a switch of program", async (t) => {
  const { page, editor, write, choose } = await open(t);
  await write("// my GJK");
  await page.reload();
  await editor.press("Control+z");
  assert.equal(await editor.textContent(), "// my GJK");
  await choose("lin-canny");
  await write("// my walk");
  await choose("gjk");
  await editor.press("Control+z");
  assert.deepEqual([await storedDraft(page, "gjk"), await storedDraft(page, "lin-canny")], ["// my GJK", "// my walk"]);
});

test("Start again can be undone, and its code is still there after a reload", async (t) => {
  const { page, editor, write, click, waitForCode } = await open(t);
  await write("// an hour's work");
  await click("Start again");
  await waitForCode("GJK for the distance");
  await editor.press("Control+z");
  assert.equal(await editor.textContent(), "// an hour's work");
  await click("Start again");
  await page.reload();
  await write("// a second try");
  await goBackTo(page, "Before starting again");
  assert.equal(await editor.textContent(), "// an hour's work");
  await goBackTo(page, "Before going back");
  assert.equal(await editor.textContent(), "// a second try");
});

test("the same file opens twice, and the code that it replaces is kept", async (t) => {
  const { page, editor, write, waitForCode } = await open(t);
  const picker = page.locator("#file");
  for (const code of ["// first", "// second"]) {
    await write(code);
    await picker.setInputFiles({ name: "mine.js", mimeType: "text/javascript", buffer: Buffer.from("// the file") });
    await waitForCode("// the file");
    // A browser fires no event for the file that the picker already holds.
    assert.equal(await picker.inputValue(), "");
  }
  await goBackTo(page, "Before opening mine.js");
  assert.equal(await editor.textContent(), "// second");
});

test("an older tab follows a newer one, and keeps any work that it missed", async (t) => {
  const older = await open(t);
  await older.write("// Monday");
  const newer = await openIn(await older.page.context().newPage());
  await newer.write("// Tuesday");
  await older.waitForCode("// Tuesday");
  await newer.page.close();

  // A tab is not told of its own writes, just as a sleeping tab is not told of another's.
  await older.page.evaluate(() => localStorage.setItem("convex-lab.gjk", "// Wednesday"));
  await older.write("// Thursday");
  await goBackTo(older.page, "From another tab");
  assert.equal(await older.editor.textContent(), "// Wednesday");
});

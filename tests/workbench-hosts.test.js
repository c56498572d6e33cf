// The workbench and the exercises page in strict hosts, and the workbench in other engines.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findInstalledFirefox, hasWebKitDriver } from "../tools/lib/browsers.js";
import { dist, useSite } from "./browser.js";
import { LAB_PATH, useHost } from "./embed-host.js";
import { openInWebKit } from "./webkit.js";
import { workbenchIn } from "./workbench-page.js";

const site = useSite();
const host = useHost(site);

/** Opens one of the pages in the sandbox that the docs give. */
async function openInSandbox(t, path) {
  const frame = `<iframe sandbox="allow-scripts" width="1000" height="650" src="${LAB_PATH}${path}"></iframe>`;
  const page = await host.open(t, frame);
  return { page, frame: page.frameLocator("iframe") };
}

test("under a Content-Security-Policy the workbench says what it needs, and runs with that", async (t) => {
  const page = await site.newPage(t);
  const { click, verdict, waitForVerdict } = workbenchIn(page);
  let policy = "default-src 'self'";
  await page.route("**/workbench.html", (route) =>
    route.fulfill({ path: join(dist, "workbench.html"), headers: { "content-security-policy": policy } }),
  );
  const hashIn = async (locator) => /'sha256-.*?'/.exec(await locator.innerText())[0];
  const pressUnder = async (rules, button, words) => {
    policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'wasm-unsafe-eval' ${rules}`;
    await page.reload();
    await click(button);
    await waitForVerdict(words);
  };
  await page.goto(`${site.url}workbench.html#gjk-listing`);
  const pageHash = await hashIn(page.getByText(/has not started/));
  await pressUnder(pageHash, "Run", /no fault of your program.*Content-Security-Policy/);
  const hashes = `${pageHash} ${await hashIn(verdict)}`;
  await pressUnder(hashes, "Check", /blob: in worker-src/);
  await pressUnder(`${hashes}; worker-src blob:; require-trusted-types-for 'script'`, "Run", /Trusted Types/);
  await pressUnder(`${hashes}; worker-src blob:`, "Run", /Every step is valid/);
});

test("in a sandbox the workbench runs, and keeps its drafts while the page is open", async (t) => {
  const { page, frame } = await openInSandbox(t, "workbench.html");
  const { editor, write, choose, click, waitForVerdict } = workbenchIn(page, frame);
  await write("// my GJK");
  await frame.getByText(/keeps no draft here/).waitFor();
  await choose("gjk-listing");
  await click("Run");
  await waitForVerdict(/Every step is valid/);
  await choose("gjk");
  assert.equal(await editor.textContent(), "// my GJK");
});

test("in a sandbox the exercises page obeys its form, and says what printing needs", async (t) => {
  const { frame } = await openInSandbox(t, "exercises.html#size=1");
  await frame.getByText("1 sheet ready.").waitFor();
  await frame.getByLabel("Class size").fill("2");
  await frame.getByRole("button", { name: "Make sheets" }).click();
  await frame.getByText("2 sheets ready.").waitFor();
  await frame.getByLabel("Class size").fill("3");
  await frame.getByLabel("Class size").press("Enter");
  await frame.getByText("3 sheets ready.").waitFor();
  await frame.getByRole("button", { name: "Print the sheets" }).click();
  await frame.getByText(/needs allow-modals/).waitFor();
});

/** Runs in the page: opens each program as a file and runs it, and returns each verdict with the console's output. */
async function runEach(programs) {
  const [verdict, output, picker] = ["verdict", "console", "file"].map((id) => document.getElementById(id));
  const until = async (isDone) => {
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 50));
  };
  const results = [];
  for (const code of programs) {
    const transfer = new DataTransfer();
    transfer.items.add(new File([code], "mine.js"));
    picker.files = transfer.files;
    picker.dispatchEvent(new Event("change"));
    await until(() => document.querySelector(".cm-content").textContent === code.replaceAll("\n", ""));
    document.getElementById("run").click();
    await until(() => verdict.textContent !== "Running…");
    results.push(`${verdict.textContent} ${output.textContent}`.trim());
  }
  return results;
}

/** Checks that the workbench in another engine names the lines at fault, and keeps a stopped loop's output. */
async function assertNamesLines(page) {
  const bodies = {
    'report({ kind: "support", direction: [1, 0], w: [0, 0] });': "Step 2 of the run is wrong. Line 2 reported it.",
    "return { distance: 1 };": "Step 2 of the run is wrong. Line 2 returned it.",
    'todo("this");': "Line 2: Error: still to write: this",
    'console.log("before"); for (;;);': "Stopped after 3 seconds: does the loop ever end? before",
  };
  const programs = Object.keys(bodies).map((body) => `function solve(a, b, report) {\n${body}\n}`);
  assert.deepEqual(await page.evaluate(runEach, programs), Object.values(bodies));
}

const timeout = 180_000;
test("WebKit names the line at fault", { skip: !hasWebKitDriver() && "no WebKit was found", timeout }, async (t) => {
  await assertNamesLines(await openInWebKit(t, `${site.url}workbench.html`));
});

const executablePath = findInstalledFirefox();
test("Firefox names the line at fault", { skip: !executablePath && "no Firefox was found", timeout }, async (t) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${site.url}workbench.html`);
  await assertNamesLines(page);
});

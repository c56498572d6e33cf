// Safari's engine, driven by plain WebDriver.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../tools/lib/server.js";

async function findFreePort() {
  const { url, close } = await serve(".", 0);
  close();
  return new URL(url).port;
}

/** Opens a page in WebKitGTK for the length of a test. Its `evaluate` runs an async function in the page. */
export async function openInWebKit(t, url) {
  const port = await findFreePort();
  const options = { detached: true, stdio: "ignore" };
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], options);
  t.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  const isUp = () => fetch(`http://127.0.0.1:${port}/status`).catch(() => false);
  while (driver.exitCode === null && !(await isUp())) await sleep(100);
  const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  await send(`${session}/url`, { url });
  const evaluate = async (task, ...args) => {
    const script = `(${task})(...[...arguments].slice(0, -1)).catch(String).then(arguments[arguments.length - 1])`;
    return send(`${session}/execute/async`, { script, args });
  };
  return { evaluate };
}

// The link and the embed code that Share offers.

const script = globalThis.document?.currentScript;
const scriptAddress = script && "src" in script ? script.src : "";

/** Where this copy of the lab is served from. The site's own pages fill it in. */
export const home = {
  /** The address of convex-lab.html, or "" if it is unknown. */
  lab: /^(https?|file):/.test(scriptAddress) ? new URL("convex-lab.html", scriptAddress).href : "",
  /** The page that plain links open, or "" if they open convex-lab.html. */
  page: "",
};

/** Whether an address is unknown, or would not work for anyone else. @param {string} address */
export function isLocal(address) {
  const host = /^https?:/.test(address) ? new URL(address).hostname : "localhost";
  return /^(.*\.)?(localhost|local)$|^(0|127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^\[::1\]$/.test(host);
}

/**
 * Works out the addresses that `home` will have once the site is hosted, from the typed address of its folder or of one
 * of its pages. Throws if the text is not a web address.
 * @param {string} typed
 */
export function hostedAt(typed) {
  const anchor = Object.assign(document.createElement("a"), {
    href: /^\w+:\/\//.test(typed) ? typed : `https://${typed}`,
  });
  if (!/^https?:$/.test(anchor.protocol) || !anchor.host || /\s/.test(typed)) {
    throw new Error("that is not a web address, like https://example.edu/lab/");
  }
  const isPage = /\.(html?|php|aspx?|js)$/i.test(anchor.pathname);
  const address = anchor.origin + anchor.pathname.replace(/\/?$/, isPage ? "" : "/");
  return { lab: new URL("convex-lab.html", address).href, page: home.page && address.replace(/[^/]*\.js$/i, "") };
}

/**
 * Escapes text for use in an HTML element or in a double-quoted attribute.
 * @param {string} text
 */
function escapeHtml(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/**
 * Writes the three ways to share a scene: a plain link, an iframe, and a script with its element.
 * @param {typeof home} addresses
 * @param {string} fragment The scene's link, without its "#".
 * @param {string} title
 */
export function makeSnippets({ lab, page }, fragment, title) {
  const url = escapeHtml(`${lab}#${fragment}`);
  const scriptUrl = lab ? new URL("convex-lab.js", lab).href : "convex-lab.js";
  const attributes = `src="${url}" width="700" height="500" style="max-width: 100%; border: 0" title="${escapeHtml(title)}"`;
  return {
    // A presentation should have the window to itself.
    link: `${(!fragment.includes("&present=1") && page) || lab}#${fragment}`,
    iframe: `<iframe ${attributes} allowfullscreen></iframe>\n<p><a href="${url}">Open ${escapeHtml(title)}</a></p>`,
    script: `<script src="${escapeHtml(scriptUrl)}"></script>\n<convex-lab setup="${escapeHtml(fragment)}"></convex-lab>`,
  };
}

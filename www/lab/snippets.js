// The link and the embed code that Share offers.

const script = globalThis.document?.currentScript;
const source = script && "src" in script ? script.src : "";

/** Where this copy of the lab is served from. The site's own pages fill it in. */
export const home = {
  /** The address of convex-lab.html. */
  lab: /^(https?|file):/.test(source) ? new URL("convex-lab.html", source).href : "",
  /** The page that plain links open, if it is not that one. */
  page: "",
};

/** Whether an address is unknown, or would not work for anyone else. @param {string} address */
export function isLocal(address) {
  const host = /^https?:/.test(address) ? new URL(address).hostname : "localhost";
  return /^(.*\.)?(localhost|local)$|^(0|127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^\[::1\]$/.test(host);
}

/**
 * The addresses that `home` will have, given that of the site's folder or of one of its pages.
 * @param {string} typed
 */
export function hostedAt(typed) {
  const field = Object.assign(document.createElement("a"), {
    href: /^\w+:\/\//.test(typed) ? typed : `https://${typed}`,
  });
  if (!/^https?:$/.test(field.protocol) || !field.host || /\s/.test(typed)) {
    throw new Error("that is not a web address, like https://example.edu/lab/");
  }
  const isPage = /\.(html?|php|aspx?|js)$/i.test(field.pathname);
  const address = field.origin + field.pathname.replace(/\/?$/, isPage ? "" : "/");
  return { lab: new URL("convex-lab.html", address).href, page: home.page && address.replace(/[^/]*\.js$/i, "") };
}

/** Safe as the text of an HTML element, or in a quoted attribute. @param {string} text */
function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/**
 * @param {typeof home} addresses
 * @param {string} fragment
 * @param {string} title
 */
export function snippets({ lab, page }, fragment, title) {
  const url = escaped(`${lab}#${fragment}`);
  const scriptUrl = lab ? new URL("convex-lab.js", lab).href : "convex-lab.js";
  const frame = `src="${url}" width="700" height="500" style="max-width: 100%; border: 0" title="${escaped(title)}"`;
  return {
    // A presentation should have the window to itself.
    link: `${(!fragment.includes("&present=1") && page) || lab}#${fragment}`,
    iframe: `<iframe ${frame} allowfullscreen></iframe>\n<p><a href="${url}">Open ${escaped(title)}</a></p>`,
    script: `<script src="${escaped(scriptUrl)}"></script>\n<convex-lab setup="${escaped(fragment)}"></convex-lab>`,
  };
}

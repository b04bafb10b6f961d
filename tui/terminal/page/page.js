// What hotbag needs around textual-serve's terminal, which starts itself in window.onload.

history.replaceState(null, "", location.pathname); // that script would obey a query
const address = new URL("socket", location.href);
address.protocol = address.protocol.replace("http", "ws");
document.getElementById("terminal").dataset.sessionWebsocketUrl = address;

// A visitor's work lives only in this tab, and Ctrl+W is an easy slip.
const askFirst = (event) => event.preventDefault();

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("open", () => addEventListener("beforeunload", askFirst));
    this.addEventListener("close", ({ reason }) => {
      removeEventListener("beforeunload", askFirst);
      const what = reason || "This visit has ended.";
      document.getElementById("notice").textContent = `${what} Reload the page to start anew.`;
    });
  }

  send(data) {
    if (this.readyState === this.OPEN) super.send(data);
  }
};

// A download is started by a link: a new window would be blocked as a pop-up.
const openWindow = window.open.bind(window);
window.open = (url, ...rest) => {
  const key = url?.startsWith(`${location.origin}/download/`) && url.split("/").pop();
  if (!key) return openWindow(url, ...rest);
  Object.assign(document.createElement("a"), { href: `download/${key}`, download: "" }).click();
};

// Ctrl+V stays the browser's, so that it pastes what was copied anywhere.
const keepPasteKey = (event) => event.ctrlKey && event.key === "v" && event.stopPropagation();
addEventListener("keydown", keepPasteKey, true);

// Over plain HTTP, browsers offer only the old way to the clipboard.
navigator.clipboard ??= {
  async writeText(text) {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill, { once: true });
    document.execCommand("copy");
  },
};

const startTerminal = window.onload;
window.onload = async () => {
  await document.fonts.load('16px "Roboto Mono"').catch(() => {}); // it measures its cells once
  startTerminal();
  document.querySelector(".xterm-helper-textarea").focus();
};

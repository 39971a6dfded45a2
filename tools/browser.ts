import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

/** The headless shell comes first: it opens a page several times faster than the whole browser does. */
const PROGRAM_NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

function candidates(): string[] {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsRoots = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].filter(
    (root) => root !== undefined,
  );
  return [
    ...PROGRAM_NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsRoots.map((root) => join(root, "Google", "Chrome", "Application", "chrome.exe")),
    chromium.executablePath(),
  ];
}

function findBrowser(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, and there is no such file.`);
  return chosen || candidates().find((path) => existsSync(path));
}

function isRootOnDebian(): boolean {
  // Ubuntu has debian_version too, but its chromium package only points to a snap.
  return process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release");
}

function installBrowser(): void {
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  if (isRootOnDebian()) {
    console.log("No Chrome or Chromium was found. Installing Debian's chromium-headless-shell package.");
    execFileSync("apt-get", ["update"], options);
    execFileSync("apt-get", ["install", "--yes", "--no-install-recommends", "chromium-headless-shell"], options);
  } else {
    console.log("No Chrome or Chromium was found. Downloading Playwright's Chromium.");
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    execFileSync(process.execPath, [join(playwright, "cli.js"), "install", "chromium"], options);
  }
}

/** The path of a Chrome or Chromium, installed first if there is none. */
export function ensureBrowser(): string {
  if (!findBrowser()) installBrowser();
  const path = findBrowser();
  if (!path) throw new Error("The browser tests need Chrome or Chromium. Install one, or set CHROME_PATH.");
  return path;
}

/** The headless shell hints fonts by default, which would lay a printed page out differently from a real browser. */
const ARGS = ["--disable-gpu", "--disable-quic", "--font-render-hinting=none"];

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: ensureBrowser(), args: ARGS });
}

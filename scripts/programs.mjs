import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter } from 'node:path';
import which from 'which';
import { run } from './shell.mjs';

/** @param {string[]} names */
function findOnPath(...names) {
  // Debian keeps nginx off the PATH of all but root.
  const path = [process.env.PATH, '/usr/sbin'].join(delimiter);
  return names.map((name) => which.sync(name, { path, nothrow: true })).find(Boolean) ?? undefined;
}

/** @param {string} names Debian packages, with spaces between them. */
function aptInstall(names) {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  run(`${sudo}apt-get update -qq`);
  run(`${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${names}`);
}

/** The Chromium that CHROMIUM_PATH names, or one on PATH. With neither, Playwright uses its own. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || findOnPath('chromium', 'chromium-browser', 'google-chrome');
}

export async function ensureChromium() {
  if (findChromium()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;
  console.log('Installing Chromium… (set CHROMIUM_PATH to use one that you have)');
  if (findOnPath('apt-get')) aptInstall('chromium');
  else run('playwright install chromium');
}

/** Chromium without its toolbars, which the whole browser builds for every window even when headless. */
const HEADLESS_SHELL = 'chromium-headless-shell';

/**
 * Launch options for the browser tests. They open hundreds of windows, so they prefer the headless shell.
 * @param {string[]} flags
 */
export const chromiumWith = (...flags) => ({
  executablePath: process.env.CHROMIUM_PATH || findOnPath(HEADLESS_SHELL) || findChromium(),
  // Without a graphics card, Chromium's own software drawing is quicker than an emulated one.
  args: ['--disable-gpu', ...flags],
});

/** Debian has a package of it, and Ubuntu has none. */
export function ensureHeadlessShell() {
  if (process.env.CHROMIUM_PATH || findOnPath(HEADLESS_SHELL)) return;
  if (spawnSync('apt-cache', ['show', HEADLESS_SHELL]).status !== 0) return;
  console.log('Installing Chromium’s headless shell…');
  aptInstall(HEADLESS_SHELL);
}

/** The Firefox that FIREFOX_PATH names, or one on PATH. */
export const findFirefox = () => process.env.FIREFOX_PATH || findOnPath('firefox-esr', 'firefox');

export function ensureFirefox() {
  if (!findFirefox()) ensureProgram('firefox-esr', '--cask firefox');
}

/** Qt's runner of QML files. The web view of Qt 6.4 is Chromium 102, one version before OBS 30's. */
export const QML = '/usr/lib/qt6/bin/qml';

/** WebKit's driver and Qt's web view are installed from Debian's packages, so only where those are. */
export const hasDebianPackages = () => Boolean(findOnPath('apt-get'));

export function ensureWebKitAndQt() {
  if (!hasDebianPackages()) return;
  const names = ['webkit2gtk-driver', 'xvfb', 'qml-qt6', 'qt6-qpa-plugins'].concat(
    ['qtwebengine', 'qtquick', 'qtquick-window', 'qtqml-workerscript'].map(
      (name) => `qml6-module-${name}`,
    ),
  );
  const { stdout } = spawnSync('dpkg-query', ['--status', ...names], { encoding: 'utf8' });
  if (stdout.match(/^Status: .* installed$/gm)?.length === names.length) return;
  console.log('Installing WebKit and an old Chromium…');
  aptInstall(`--no-install-recommends ${names.join(' ')}`);
}

export const findNginx = () => findOnPath('nginx');
export const findCaddy = () => findOnPath('caddy');

/**
 * @param {string} program Also its name in Debian.
 * @param {string} formula Its name in Homebrew.
 */
export function ensureProgram(program, formula = program) {
  if (findOnPath(program)) return;
  console.log(`Installing ${program}…`);
  if (findOnPath('apt-get')) aptInstall(program);
  else if (findOnPath('brew')) run(`brew install ${formula}`);
  else {
    console.error(`Found neither apt-get nor brew. Put ${program} on PATH and try again.`);
    process.exit(1);
  }
}

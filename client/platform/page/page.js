// Loads the game, and does for it what only JavaScript can. The other half of this file is system_web.cpp.
'use strict';

const canvas = document.getElementById('canvas');
const notice = document.getElementById('notice');
const progress = document.getElementById('progress');
const home = '/home/web_user';
let lastError = '';

function show(message, offersMenu) {
  document.getElementById('message').textContent = message;
  document.getElementById('again').hidden = !offersMenu;
  progress.hidden = true;
  notice.hidden = false;
}

// ?net=mobile&overlay stands for --net mobile --overlay. Anybody can send a link, so none names a file to write.
function flagsOfAddress() {
  const withValue = ['map', 'connect', 'room', 'name', 'hero', 'spell', 'team', 'bots', 'prediction', 'remote', 'net',
                     'server-key', 'seconds'];
  const switches = ['overlay', 'autopilot', 'spectate', 'quick'];
  const shorthands = {
    study: ['--map=yard', '--prediction=classic', '--net=mobile', '--overlay'],
    trace: ['--trace=/tmp/trace.csv'],
  };
  const query = [...new URLSearchParams(location.search)];
  const flags = query.flatMap(([name]) => Object.hasOwn(shorthands, name) ? shorthands[name] : []);
  for (const [name, value] of query) {
    // A server's key follows a #, where the browser takes it off the query.
    if (withValue.includes(name)) flags.push(`--${name}=${value}${name === 'connect' ? location.hash : ''}`);
    if (switches.includes(name)) flags.push(`--${name}`);
  }
  return flags;
}

async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  const parts = [];
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    progress.value += part.value.length;
  }
  return new Blob(parts).arrayBuffer();
}

// Where a browser keeps nothing, as in some private windows, the game still runs.
function keepFiles() {
  Module.ENV.HOME = home;
  Module.ENV.FORESTEP_ASSETS = '/assets';
  Module.FS.mount(Module.FS.filesystems.IDBFS, {autoPersist: true}, home);
  Module.addRunDependency('files');
  Module.FS.syncfs(true, () => Module.removeRunDependency('files'));
  // It saves a file when that is closed, but a tab can be closed in the middle of a replay.
  setInterval(() => Module.FS.syncfs(false, () => {}), 10000);
}

var Module = {
  canvas,
  arguments: flagsOfAddress(),
  preRun: [keepFiles],
  contextsRestored: 0,
  isRestoring: false,
  hasLostContext: () => Module.isRestoring || Boolean(Module.ctx?.isContextLost()),
  copyText: text => navigator.clipboard ? navigator.clipboard.writeText(text) : prompt('Copy this', text),
  showEnd: failure => show(failure || 'The match is over.', true),
  printErr: line => console.error(lastError = line.replace(/^forestep: /, '')),
  onAbort: cause => show(`The game has stopped: ${cause}`, true),
  postRun: [() => {
    notice.hidden = Boolean(Module.ctx);
    Module.ctx ? canvas.focus() : show(lastError, true);
  }],
};

canvas.addEventListener('contextmenu', event => event.preventDefault());
canvas.addEventListener('webglcontextlost', event => {
  event.preventDefault();  // or it would never be restored
  Module.isRestoring = true;
  show('The browser has taken the graphics away. Waiting for them…', false);
});
canvas.addEventListener('webglcontextrestored', () => {
  Module.isRestoring = false;
  ++Module.contextsRestored;
  notice.hidden = true;
});

// SDL would take these from the browser, which alone can paste, reload or fill the screen.
addEventListener('keydown', event => {
  const pastes = (event.ctrlKey || event.metaKey) && event.code === 'KeyV';
  if (pastes || ['F11', 'F12'].includes(event.code)) event.stopImmediatePropagation();
}, true);
addEventListener('paste', event => {
  for (const character of event.clipboardData.getData('text').slice(0, 550)) Module._forestep_type(character.codePointAt(0));
});

async function start() {
  const trial = document.createElement('canvas').getContext('webgl2');
  if (!trial) {
    return show('This game needs WebGL 2, which this browser does not offer. Turn on its hardware acceleration, ' +
                'or use a current Chrome, Edge, Firefox or Safari.', false);
  }
  trial.getExtension('WEBGL_lose_context')?.loseContext();
  const binary = await WebAssembly.compile(await download('forestep.wasm'));
  Module.instantiateWasm = (imports, done) => void WebAssembly.instantiate(binary, imports).then(done, Module.onAbort);
  document.body.append(Object.assign(document.createElement('script'), {
    src: 'forestep.js',
    onerror: () => show('The game could not be loaded: forestep.js is missing.', true),
  }));
}

start().catch(fault => show(`The game could not be loaded: ${fault.message}`, true));

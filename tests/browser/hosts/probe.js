// The first script of every test post. It notes what figures do, from outside them.
window.probe = {
  faults: [],
  events: [],
  compiles: 0,
  framesAsked: 0,
  memories: [],

  /** Resolves after some frames. They do not count as asked for. */
  async frames(count = 3) {
    for (let frame = 0; frame < count; frame++) await new Promise(probe.requestFrame);
  },
  requestFrame: requestAnimationFrame.bind(window),

  /** The details of the events of one type that figures have fired. */
  heard: (type) => probe.events.filter((event) => event.type === type).map(({ detail }) => detail),
};

addEventListener('error', (event) => probe.faults.push(event.message));
addEventListener('unhandledrejection', (event) => probe.faults.push(String(event.reason)));
addEventListener('securitypolicyviolation', (event) => {
  // Browsers ask for an icon of their own accord.
  if (event.blockedURI.endsWith('favicon.ico')) return;
  probe.faults.push(`Blocked by ${event.effectiveDirective}`);
});

for (const type of ['statechange', 'solution', 'error']) {
  const note = ({ target, detail }) => {
    if (target.localName === 'n-queens') probe.events.push({ type, detail });
  };
  document.addEventListener(type, note, { capture: true });
}

window.requestAnimationFrame = (callback) => {
  probe.framesAsked++;
  return probe.requestFrame(callback);
};

if (window.WebAssembly) {
  const { instantiate, Instance } = WebAssembly;
  const note = (instance) => {
    probe.compiles++;
    probe.memories.push(instance.exports.memory);
  };
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    note(result.instance ?? result);
    return result;
  };
  WebAssembly.Instance = class extends Instance {
    constructor(...args) {
      super(...args);
      note(this);
    }
  };
}

// Node's modules are asked for at run time, because an import would upset browser bundlers.

export function nodeThreads() {
  return globalThis.process?.getBuiltinModule?.('node:worker_threads');
}

export function nodeCores(): number | undefined {
  return globalThis.process?.getBuiltinModule?.('node:os').availableParallelism();
}

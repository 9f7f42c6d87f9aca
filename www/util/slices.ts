/** A longer gap between frames, such as a hidden tab, is not made up for. */
export const LONGEST_FRAME_MS = 100;

/** Lets input and painting run. A timer would wait 4 ms, and a second in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      // An open port would keep Node running.
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

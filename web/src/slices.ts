/** Long computations take turns in short tasks, so that the page stays responsive, in view or not. */

const SLICE_MS = 7;

/** Works until the deadline, and says whether there is more to do. */
export type Job = (deadline: number) => boolean;

const jobs = new Set<Job>();
let isScheduled = false;

export function keepWorking(job: Job): void {
  jobs.add(job);
  schedule();
}

/** This many figures open in one task. */
const AT_ONCE = 3;
let opened = 0;

/** Resolves at once for the first few figures of a crowd, and in a task of its own for each of the rest. */
export function turnToOpen(): Promise<void> {
  return new Promise((resolve) => {
    if (opened++ < AT_ONCE) resolve();
    keepWorking(() => {
      opened--;
      resolve();
      return false;
    });
  });
}

/** A message, unlike a timer, is neither delayed nor throttled. Closing the port lets Node exit. */
function schedule(): void {
  if (isScheduled || jobs.size === 0) return;
  isScheduled = true;
  const { port1, port2 } = new MessageChannel();
  port1.addEventListener("message", () => {
    port1.close();
    isScheduled = false;
    takeTurn();
  });
  port1.start();
  port2.postMessage(null);
}

function takeTurn(): void {
  const [job] = jobs;
  if (!job) return;
  jobs.delete(job);
  if (job(performance.now() + SLICE_MS)) jobs.add(job);
  schedule();
}

// Runs a job again after each change, one run at a time, and can stop a run.

// How long a run may keep a newer one waiting. To stop one costs a restart of its worker.
const PATIENCE = 3000;

export class Scheduler {
  /** @type {AbortController | undefined} */
  #run;
  #deadline = 0;
  /** Whether something has changed since the run at hand began. */
  isStale = false;

  /** @param {(signal: AbortSignal) => Promise<void>} job */
  constructor(job) {
    this.job = job;
  }

  /** Asks for a run. If `isUrgent`, the one at hand is of no more interest. */
  async request(isUrgent = false) {
    if (this.#run) {
      if (isUrgent) this.#run.abort();
      else if (!this.isStale) this.#deadline = window.setTimeout(() => this.#run?.abort(), PATIENCE);
      this.isStale = true;
      return;
    }
    document.body.dataset.state = 'busy';
    do {
      this.isStale = false;
      this.#run = new AbortController();
      await this.job(this.#run.signal);
      clearTimeout(this.#deadline);
    } while (this.isStale);
    this.#run = undefined;
    document.body.dataset.state = 'idle';
  }

  stop() {
    this.isStale = false;
    this.#run?.abort(new Error('Stopped. Change the source or a setting to compile again.'));
  }
}

/** The time since the deal, without the pauses. */
export class Stopwatch {
    banked = 0;
    /** @type {number | null} */
    since = null;

    /** In whole milliseconds. */
    read() {
        return Math.floor(this.banked + (this.since === null ? 0 : performance.now() - this.since));
    }

    /** @param {boolean} runs */
    run(runs) {
        if (runs === (this.since !== null)) return;
        this.banked = this.read();
        this.since = runs ? performance.now() : null;
    }
}

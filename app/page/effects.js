import {prefersCalm} from "./dom.js";
import {between, easeInOut, easeOut, overshoot, phase} from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {(pen: CanvasRenderingContext2D, share: number) => void} Paint */

/** A board that clears at once must not cost more than a frame has. */
const MOST_EFFECTS = 260;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Point[]} points
 * @param {string} color
 * @param {number} width
 */
function strokeGlowing(pen, points, color, width) {
    pen.beginPath();
    for (const {x, y} of points) pen.lineTo(x, y);
    const opacity = pen.globalAlpha;
    const strokes = /** @type {const} */ ([[color, 2, 0.3], [color, 1, 1], ["#fff", 0.4, 1]]);
    for (const [strokeStyle, share, alpha] of strokes) {
        Object.assign(pen, {strokeStyle, lineWidth: width * share, globalAlpha: opacity * alpha});
        pen.stroke();
    }
}

/** Sparks, beams and numbers, which may outlast their step. Lengths are in cells, and times in milliseconds. */
export class Effects {
    /** @type {{time: number, duration: number, paint: Paint}[]} */
    running = [];

    /** @param {import("./stage.js").Stage} stage */
    constructor(stage) {
        this.stage = stage;
    }

    /**
     * @param {number} delay
     * @param {number} duration
     * @param {Paint} paint
     */
    add(delay, duration, paint) {
        this.running.push({time: -delay, duration, paint});
    }

    /** @param {number} time */
    advance(time) {
        this.running = this.running.filter(effect => (effect.time += time) < effect.duration);
    }

    /** @param {CanvasRenderingContext2D} pen */
    paint(pen) {
        for (const {time, duration, paint} of this.running) {
            if (time < 0) continue;
            pen.save();
            pen.lineCap = pen.lineJoin = "round";
            paint(pen, time / duration);
            pen.restore();
        }
    }

    /**
     * @param {number} delay
     * @param {Point} at
     * @param {string} color
     * @param {number} reach
     */
    sparks(delay, at, color, reach = 0.8) {
        if (prefersCalm() || this.running.length > MOST_EFFECTS) return;
        const rays = Array.from({length: 7}, (_, index) => [index * 0.9 + Math.random(), 0.5 + Math.random() * 0.6]);
        this.add(delay, 460, (pen, share) => {
            pen.fillStyle = color;
            for (const [angle, speed] of rays) {
                const far = reach * speed * easeOut(share);
                pen.beginPath();
                pen.arc(at.x + Math.cos(angle) * far, at.y + Math.sin(angle) * far + 0.5 * share ** 2,
                        0.11 * speed * (1 - share), 0, 2 * Math.PI);
                pen.fill();
            }
        });
    }

    /**
     * @param {number} delay
     * @param {Point} at
     * @param {string} color
     * @param {number} radius
     */
    ring(delay, at, color, radius) {
        this.add(delay, 420, (pen, share) => {
            Object.assign(pen, {fillStyle: color, strokeStyle: "#fff", lineWidth: 0.14 * (1 - share)});
            pen.beginPath();
            pen.arc(at.x, at.y, radius * easeOut(share), 0, 2 * Math.PI);
            pen.globalAlpha = 0.5 * (1 - share);
            pen.fill();
            pen.globalAlpha = 1 - share;
            pen.stroke();
        });
    }

    /**
     * A line that is traced through its corners within `tracing`, and then fades.
     * @param {number} delay
     * @param {Point[]} corners
     * @param {string} color
     * @param {number} width
     * @param {number} tracing
     */
    trail(delay, corners, color, width, tracing) {
        const duration = tracing + 280;
        const lengths = corners.slice(1).map((to, at) => Math.hypot(to.x - corners[at].x, to.y - corners[at].y));
        const whole = lengths.reduce((sum, length) => sum + length, 0);
        this.add(delay, duration, (pen, share) => {
            let left = whole * phase(share * duration, 0, tracing);
            const traced = [corners[0]];
            for (const [index, length] of lengths.entries()) {
                if (left > 0) traced.push(between(corners[index], corners[index + 1], phase(left, 0, length)));
                left -= length;
            }
            pen.globalAlpha = 1 - phase(share * duration, tracing + 80, duration);
            strokeGlowing(pen, traced, color, width);
        });
    }

    /**
     * @param {number} delay
     * @param {number} duration
     * @param {HTMLCanvasElement | null} sprite
     * @param {Point} from
     * @param {Point} to
     * @param {number} arc How far its way bends aside.
     */
    flight(delay, duration, sprite, from, to, arc = 0) {
        if (sprite === null || this.running.length > MOST_EFFECTS) return;
        this.add(delay, duration, (pen, share) => {
            const {x, y} = between(from, to, arc === 0 ? share ** 2 : easeInOut(share));
            const swell = Math.sin(Math.PI * share);
            const side = 0.75 + 0.3 * swell;
            pen.drawImage(sprite, x + arc * swell - side / 2, y - side / 2, side, side);
        });
    }

    /**
     * @param {number} delay
     * @param {Point} at
     * @param {string} text
     * @param {string} color
     * @param {number} size
     */
    words(delay, at, text, color, size = 0.42) {
        // Fonts do not scale down to a fraction of a pixel.
        const pixels = 40;
        const {columns} = this.stage.level;
        this.add(delay, 950, (pen, share) => {
            Object.assign(pen, {font: `800 ${pixels}px system-ui, sans-serif`, textAlign: "center",
                                textBaseline: "middle", lineWidth: 9, strokeStyle: "#11142a", fillStyle: color});
            const scale = size * this.stage.textScale() / pixels;
            const half = Math.min(pen.measureText(text).width * scale, columns) / 2;
            pen.translate(Math.min(Math.max(at.x, half), columns - half), at.y - 0.5 * easeOut(share));
            const grown = scale * overshoot(phase(share, 0, 0.2));
            pen.scale(grown, grown);
            pen.globalAlpha = 1 - phase(share, 0.7, 1);
            pen.strokeText(text, 0, 0, Math.max(columns, 5) / scale);
            pen.fillText(text, 0, 0, Math.max(columns, 5) / scale);
        });
    }
}

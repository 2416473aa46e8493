// Plain geometry for drawing and for pointing. It rules on nothing.

import { rounded } from "../words.js";

/** @type {(a: Point, b: Point) => number} */
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Point, b: Point, share?: number) => Point} */
export const between = (a, b, share = 0.5) => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** `point`, moved as `from` was to `to`. @type {(point: Point, from: Point, to: Point) => Point} */
export const carried = (point, from, to) => [
  point[0] + to[0] - from[0],
  point[1] + to[1] - from[1],
];

/** @type {(from: Point, to: Point, length: number) => Point} */
export const toward = (from, to, length) => between(from, to, length / (apart(from, to) || 1));

/** One step toward a clock hour. @type {(from: Point, hour: number, length: number) => Point} */
export const atHour = ([x, y], hour, length) => [
  x + Math.sin((hour * Math.PI) / 6) * length,
  y - Math.cos((hour * Math.PI) / 6) * length,
];

/** The clock hour, with its fraction, at which `to` lies. @type {(from: Point, to: Point) => number} */
export const hourTo = (from, to) =>
  ((Math.atan2(to[0] - from[0], from[1] - to[1]) * 6) / Math.PI + 12) % 12;

/** Between the table's inches, with y upward, and the board. @type {(point: readonly number[]) => Point} */
export const flip = ([x, y]) => [x, -y];

/** A point of the board as a file spells it. @type {(point: Point) => Point} */
export const inches = ([x, y]) => [rounded(x), rounded(-y)];

/** @type {(points: Point[]) => Point} */
export const middle = (points) =>
  points.reduce((mean, point, i) => between(mean, point, 1 / (i + 1)));

/** @param {Point[]} points @param {number} margin @returns {Box} */
export function around(points, margin) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

/** @param {Point} point @param {Point[]} outline */
export function inside([x, y], outline) {
  const crossings = outline.filter(([ax, ay], i) => {
    const [bx, by] = outline[(i + 1) % outline.length];
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossings.length % 2 === 1;
}

/** @param {Point[]} points */
export const line = (points) =>
  points.map(([x, y], i) => `${i ? "L" : "M"}${rounded(x, 3)} ${rounded(y, 3)}`).join("");

/** @param {Point[]} points */
export const loop = (points) => `${line(points)}Z`;

/** @param {Point} point */
export const moveTo = ([x, y]) => `translate(${rounded(x, 3)} ${rounded(y, 3)})`;

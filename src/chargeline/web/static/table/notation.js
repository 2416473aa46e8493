// Steps, in words that a button can wear.

import { capital, has, t, word } from "../words.js";
import { onHexes } from "./history.js";
import { nameOf, piece } from "./pieces.js";

/** A ride through several hexes as one step each, so that the enemy can answer between. @param {string} step */
export function hexByHex(step) {
  const [verb, ...words] = step.split(" ");
  const plain = !words.some((one) => ["ahead", "by", "direct"].includes(one));
  const ridden = verb === "move" && plain && onHexes();
  return ridden ? words.map((hex) => `move ${hex}`) : [step];
}

/** The hex and facing of `move 2011/4` or `retire ID 2011`. @param {string} step */
export function hexOf(step) {
  const [verb, ...words] = step.split(" ");
  const spelt =
    verb === "move" ? words[0] : verb === "retire" || verb === "march" ? words[1] : undefined;
  if (!spelt || spelt === "ahead") return null;
  const [hex, facing] = spelt.split("/");
  return { hex, facing: facing ? Number(facing) : null };
}

/** One hex of a route, such as `2011/4`. @param {string} spelt */
function wayPoint(spelt) {
  const [hex, facing] = spelt.split("/");
  return facing ? t("step.turning", { hex, facing }) : hex;
}

/** @param {string[]} ids */
export const names = (ids) => ids.map(nameOf).join(t("comma"));

/** @param {string} step @param {string} [purpose] That of the decision which `pass` declines. @returns {string} */
export function stepLabel(step, purpose = "") {
  const [verb, ...words] = step.split(" ");
  const [a = "", b = "", c = ""] = words;
  const hex = onHexes() && hexOf(step);
  if (verb === "pass")
    return t(has(`step.pass.${a || purpose}`) ? `step.pass.${a || purpose}` : "step.pass");
  if (verb === "roll")
    return t("step.roll", { purpose: capital(word(a)), dice: words.slice(1).join(" ") });
  if (verb === "attack" || verb === "buy") {
    const arms = [...(piece(a)?.weapons ?? []), ...(piece(a)?.specials ?? [])];
    const weapon = arms.find((one) => one.id === c)?.name ?? c;
    return (
      t(`step.${verb}`, { by: nameOf(a), target: nameOf(b), weapon }) +
      (words[3] ? t("step.boosted") : "")
    );
  }
  if (verb === "move" && hex) {
    if (words.length > 1 && b !== "by")
      return t("step.ride-along", { hexes: words.map(wayPoint).join(" → ") });
    return t(hex.facing ? "step.ride-turning" : "step.ride", hex);
  }
  if (verb === "move" && !onHexes() && words.length < 3) {
    const way = a === "direct" ? t("step.direct") : t("step.heading", { heading: a });
    return t(b ? "step.move-by" : "step.move", { way, inches: b });
  }
  if (verb === "charge" && !onHexes())
    return t("step.charge-at", { by: nameOf(a), target: nameOf(b) });
  if (verb === "place")
    return a === "auto" ? t("step.place-auto") : t("step.place", { who: nameOf(a), x: b, y: c });
  if (verb === "wheel") return t(a === "left" ? "step.wheel-left" : "step.wheel-right");
  if (verb === "form")
    return `${t("step.form", { formation: word(a), facing: b })}${c ? ` (${c})` : ""}`;
  if (verb === "retire" || verb === "retreat" || verb === "march")
    return t(`step.${verb}`, { who: nameOf(a), hexes: words.slice(1).join(" ") });
  if (verb === "pursue") return [t("step.pursue"), ...words].join(" ");
  if (verb === "move" || !has(`step.${verb}`)) return step;
  const led = words.indexOf("with");
  const label = t(`step.${verb}`, { who: names(led < 0 ? words : words.slice(0, led)) }).replace(
    /[:：]\s*$/,
    "",
  );
  return led < 0 ? label : label + t("step.with", { leader: nameOf(words[led + 1]) });
}

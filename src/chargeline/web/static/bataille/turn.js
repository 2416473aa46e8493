// La Bataille's phase track, and the standing orders that answer for a player by email.

import { vocabulary } from "../engine/answers.js";
import { toast } from "../state.js";
import { accept, offers } from "../table/offers.js";
import { named, sideName } from "../table/pieces.js";
import { isSettled, play, scene } from "../table/record.js";
import {
  answered,
  button,
  fold,
  folds,
  grid,
  hint,
  legend,
  row,
  section,
  selectField,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { comparison } from "../ui/odds.js";
import { joined, t, worthText } from "../words.js";

/** @param {State} state */
export const report = (state) => /** @type {MapReport | undefined} */ (scene(state)?.now);

/** @param {State} state */
export function phaseTrack(state) {
  const now = report(state);
  const next = offers(state).find(({ kind }) => kind === "next");
  const phases = vocabulary(state, "bataille")?.phases.map((phase) =>
    h("li", { "aria-current": phase === now?.phase && "step" }, t(`phase.short.${phase}`)),
  );
  return (
    now &&
    answered(
      isSettled(state),
      h(
        "div.track",
        null,
        h("b", null, t("turn.number", { turn: now.turn, side: sideName(now.active) })),
        next &&
          button(t("phase.next"), () => accept(state, next), {
            "data-step": next.step,
            class: "link",
            icon: "forward",
          }),
        h("ol.phases", { "aria-label": t("phase") }, phases),
      ),
    )
  );
}

/** @param {string} answer */
const orderText = (answer) =>
  /\d/.test(answer) ? t("orders.at", { distance: answer }) : t(`orders.${answer}`);

/** A unit's orders, and its side's, which hold where it has none. @param {State} state @param {Counter} unit */
export function standingOrders(state, unit) {
  const given = report(state)?.standing ?? {};
  const { orders: known, arms = {} } = vocabulary(state, "bataille") ?? {};
  const windows = Object.keys(arms).filter((window) => arms[window] === unit.arm);
  if (!known || !windows.length) return null;
  /** @param {string} holder @param {string} title @param {string[]} own */
  function orders(holder, title, own) {
    const pickers = own.map((window) => {
      const now = given[holder]?.[window];
      /** @type {Labelled[]} */
      const answers = known?.[window].map((answer) => [answer, orderText(answer)]) ?? [];
      return selectField(
        t(`orders.${window}`),
        now ?? "",
        [...(now ? [] : [/** @type {Labelled} */ (["", t("orders.ask")])]), ...answers],
        (answer) => play(state, [`standing ${holder} ${window} ${answer}`]),
      );
    });
    return section(
      title,
      grid(2, pickers),
      given[holder] &&
        row(
          button(t("orders.none"), () => play(state, [`standing ${holder} none`]), {
            class: "link",
          }),
        ),
    );
  }
  const inForce = Object.entries({ ...given[unit.side], ...given[unit.id] }).filter(([window]) =>
    windows.includes(window),
  );
  return fold(
    t("orders"),
    joined(inForce.map(([window, answer]) => `${t(`orders.${window}`)}: ${orderText(answer)}`)),
    hint(t("orders.hint")),
    orders(unit.id, named(unit), windows),
    orders(unit.side, t("orders.side", { side: sideName(unit.side) }), Object.keys(known)),
  );
}

/** What all the enemy's cavalry could do together, and what each standing order would leave it. @param {State} state @param {MapThreats} answer */
export function threatSummary(state, answer) {
  const { goal, together, orders } = answer;
  /** @param {{step: string, label: Told}} order @param {string} [worth] */
  const choice = ({ step, label }, worth) =>
    h(
      "button.choice",
      { key: step, "data-step": step, onclick: () => give(step, label.text) },
      h("span", null, label.text),
      h("b", null, worth),
    );
  /** @param {string} step @param {string} order */
  const give = async (step, order) =>
    (await play(state, [step])) && toast(state, t("orders.given", { order }));
  const opportunities = answer["opportunity-orders"];
  return [
    answer.opportunity.length > 0 && legend([["danger", t("threat.opportunity")]]),
    together && comparison([together], goal, () => t("threat.together"), "camp"),
    folds(
      orders.length > 0 &&
        fold(
          t("orders.suggested"),
          orders[0].label.text,
          hint(t("orders.suggested-hint")),
          h(
            "div.choices",
            null,
            orders.map((order) => choice(order, worthText(order, goal))),
          ),
        ),
      opportunities.length > 0 &&
        fold(
          t("orders.opportunity"),
          opportunities[0].label.text,
          hint(t("orders.opportunity-hint")),
          h(
            "div.choices",
            null,
            opportunities.map((order) => choice(order)),
          ),
        ),
    ),
  ];
}

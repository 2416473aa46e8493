# Format 1, with every field of a chart. Never edit it: later releases must open it.
title: An invented battle
extends: series
charge-mp: 4
terrain: {source: Invented, confidence: assumed, stream: 1, slope: 2}
square:
  source: Invented
  confidence: assumed
  rows:
    french:
      column: {4: [66, 66], 3: [66, 66], 2: [43, 61], 1: [31, 54]}
      line: {4: [64, 66], 3: [45, 61], 2: [32, 55], 1: [22, 53]}
    allies: french
    other:
      any: {4: [55, 64], 3: [42, 56], 2: [26, 46], 1: [22, 52]}
  modifiers: {leader: -6, vs-light: 3, tags: {grenadier: -3}}
  nations:
    allies: {always: 2}
stand:
  modifiers: {flank: -12, line: 3}
  nations:
    russian: {line: 6}
    prussian: russian
recall:
  rows:
    french: 2
    allies: french
    russian: {light: 3, heavy: 2, any: 3, tags: {cossack: 5}}
fire:
  columns:
    "1:1": [51]
melee:
  columns: ["1:2", "1:1", "1.5:1", "2:1", "2.5:1", "3:1", "3.5:1", "4:1", "4.5:1", "5:1"]
  rows:
    11: "AR  AR  AD  AD  -  -  -  2*/1  3/2  DD"

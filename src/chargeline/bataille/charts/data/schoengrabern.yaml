title: Schöngrabern 1805
extends: series
square:
  source: >-
    github.com/jcapuano328/lb.react. Its Russian column at 1 hex repeats the French cell, and is
    better than at 2, so check yours.
  confidence: transcription
  rows:
    french:
      column: {4: [66, 66], 3: [66, 66], 2: [43, 61], 1: [31, 54]}
      line:   {4: [64, 66], 3: [45, 61], 2: [32, 55], 1: [22, 53]}
    russian:
      column: {4: [55, 64], 3: [42, 56], 2: [26, 46], 1: [31, 54]}
      line:   {4: [66, 66], 3: [66, 66], 2: [34, 55], 1: [31, 46]}
  modifiers: {leader: -6, vs-light: 3, vs-lancers: 6, morale-level: 3,
              tags: {legere: -3, jaeger: -3, grenadier: -3, voltigeur: -3, guard: -6}}
  nations:
    allies: {always: 3}
stand:
  source: github.com/jcapuano328/lb.react. It gives several games this same list, so check yours.
  confidence: transcription
  modifiers: {flank: -12, rear: -6, skirmish: -12, line: 3, disordered: -6, routed: -12, square: 12,
              stream: 6, vs-lancers: -6, vs-heavy: -3, half-strength: -6, morale-level: -3}
recall:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    french: 2
    allies: 2
    russian: {light: 3, heavy: 2}

title: Raszyn 1809
extends: series
square:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    polish:
      any:    {4: [61, 66], 3: [53, 62], 2: [42, 56], 1: [33, 46]}
    austrian:
      any:    {4: [61, 63], 3: [52, 55], 2: [43, 46], 1: [35, 43]}
  modifiers: {leader: -6, vs-light: 3, vs-lancers: 6}
  nations:
    polish: {line: 3, morale-level: 3}  # assumed: "Line" is the formation
    austrian: {morale-level: 6, tags: {grenz: 3}}
stand:
  source: github.com/jcapuano328/lb.react. It gives several games this same list, so check yours.
  confidence: transcription
  modifiers: {flank: -12, rear: -6, skirmish: -12, line: 3, disordered: -6, routed: -12, square: 12,
              stream: 6, vs-lancers: -6, vs-heavy: -3, half-strength: -6, morale-level: -3}
recall:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    polish: 2
    allies: 2
    austrian: 2

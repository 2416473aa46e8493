title: Halle 1806
extends: series
square:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    french:
      any:    {4: [63, 66], 3: [56, 65], 2: [42, 55], 1: [25, 44]}
    prussian:
      any:    {4: [63, 66], 3: [56, 65], 2: [42, 55], 1: [25, 44]}
  modifiers: {vs-light: 3, tags: {fusilier: 3, grenadier: -3}}
  nations:
    french: {leader: -6, line: -3, morale-level: 3}  # assumed: "Line" is the formation
    prussian: {line: -9, morale-level: 6}            # assumed: likewise
stand:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  modifiers: {flank: -12, rear: -6, skirmish: -12, line: 3, disordered: -6, routed: -12, square: 12,
              vs-lancers: -6, vs-heavy: -3, half-strength: -6, morale-level: -3}
recall:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    french: 2
    prussian: 2

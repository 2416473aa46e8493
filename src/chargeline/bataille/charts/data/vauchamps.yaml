title: Vauchamps 1814
extends: series
charge-mp: 0  # B2.10
square:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    french:
      column: {4: [66, 66], 3: [63, 66], 2: [36, 61], 1: [24, 51]}
      line:   {4: [56, 66], 3: [42, 54], 2: [25, 52], 1: [15, 44]}
    prussian:
      column: {4: [66, 66], 3: [66, 66], 2: [45, 55], 1: [31, 52]}
      line:   {4: [66, 66], 3: [53, 62], 2: [32, 53], 1: [22, 44]}
    russian:
      column: {4: [52, 64], 3: [36, 53], 2: [23, 43], 1: [15, 36]}
      line:   {4: [66, 66], 3: [66, 66], 2: [32, 55], 1: [31, 45]}
  modifiers: {leader: -6, vs-light: 3, vs-lancers: 6}
  nations:
    french: {tags: {guard: -9, marine: -3, provisional: 3}}
    prussian: {tags: {reserve: 2, musketeer: 4, fusilier: -6}}
    russian: {tags: {jaeger: -3}}
stand:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  modifiers: {flank: -12, rear: -6, skirmish: -12, disordered: -6, routed: -12, square: 6,
              half-strength: -6, morale-level: -3}
recall:
  source: github.com/jcapuano328/lb.react
  confidence: transcription
  rows:
    other: 2

# yaml-language-server: $schema=../../schema/disease.json
name: Corns and calluses
synonyms: [foot corn, callosity, clavus]
icd10cm: [L84]
expected: 0.00008
ages: {"<15": 0.15, 15-44: 0.7, 45-64: 1.3, 65+: 2}
usual_ages: {from: 20, to: 83}
urgency: routine
course: chronic
risks:
  prolonged-standing: 3
  tight-footwear: 6
findings:
  ball-of-foot-pain: 0.3
  bunion: 0.2
  burning-pain: 0.12
  callus: 0.9
  corn-with-core: 0.6
  course-days: 0.04
  course-months: 0.76
  course-weeks: 0.2
  dry-skin: 0.2
  flat-feet: 0.1
  foot-pain: 0.7
  gait-disturbance: 0.1
  gradual-onset: 0.45
  hammer-toes: 0.3
  hyperkeratosis-histology: 0.05
  local-tenderness: 0.6
  pain-with-shoes: 0.7
  painful-skin-lump: 0.3
  pes-cavus: 0.06
  plantar-heel-pain: 0.08
  skin-fissures: 0.1
  skin-maceration: 0.08
  skin-thickening: 0.35
  worse-standing: 0.3
  worse-with-use: 0.45

# yaml-language-server: $schema=../../schema/disease.json
name: Morel-Lavallee lesion
synonyms: [closed degloving injury, Morel-Lavallée seroma, post-traumatic soft tissue pseudocyst]
icd10cm: [T79.2]
expected: 0.000002
ages: {"<15": 0.4, 15-44: 1.6, 45-64: 1, 65+: 0.6}
usual_ages: {from: 12, to: 76}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
findings:
  abrasions: 0.28
  anemia: 0.17
  circumscribed-mass: 0.38
  course-days: 0.3
  course-hours: 0.15
  course-months: 0.25
  course-weeks: 0.3
  cystic-mass: 0.48
  direct-blow: 0.25
  fall: 0.28
  fever: 0.07
  fluctuant-swelling: 0.72
  fluid-fluid-levels: 0.12
  fluid-over-fascia: 0.9
  hip-pain: 0.3
  knee-swelling: 0.17
  leg-pain: 0.42
  limb-swelling: 0.68
  local-bruising: 0.48
  local-tenderness: 0.52
  painful-mass: 0.48
  painless-mass: 0.18
  pelvic-fracture-seen: 0.15
  recent-trauma: 0.85
  reduced-joint-motion: 0.2
  road-accident: 0.48
  sensory-loss: 0.15
  skin-necrosis: 0.12
  slow-growing-mass: 0.25
  sports-injury: 0.15

# yaml-language-server: $schema=../../schema/disease.json
name: Spider bite
synonyms:
  - spider envenomation
  - black widow bite
  - brown recluse bite
  - latrodectism
  - loxoscelism
icd10cm: [T63.3]
expected: 0.00012
ages: {"<15": 0.6, 15-44: 1.4, 45-64: 1.1, 65+: 0.5}
usual_ages: {from: 8, to: 67}
urgency: urgent
course: acute
risks:
  outdoor-exposure: 4
  rural-residence: 2.5
  southeastern-us: 5
  southwestern-us: 4
findings:
  abdominal-pain: 0.2
  abdominal-rigidity: 0.13
  agitation: 0.13
  anemia: 0.05
  anxiety: 0.14
  arm-pain: 0.2
  back-pain: 0.14
  bullae: 0.24
  central-punctum: 0.32
  chest-pain: 0.1
  chills: 0.12
  course-days: 0.38
  course-hours: 0.58
  course-weeks: 0.04
  dark-urine: 0.04
  dyspnea: 0.06
  elevated-blood-pressure: 0.27
  fang-marks: 0.27
  fever: 0.17
  headache: 0.18
  high-ck: 0.13
  high-crp: 0.3
  jaundice: 0.03
  joint-pain: 0.07
  leg-pain: 0.25
  leukocytosis: 0.32
  limb-swelling: 0.5
  local-bruising: 0.17
  maculopapular-rash: 0.08
  malaise: 0.25
  muscle-cramps: 0.3
  myalgia: 0.27
  nausea: 0.25
  painful-skin-lump: 0.48
  painful-skin-ulcer: 0.2
  paresthesia: 0.12
  pruritus: 0.3
  severe-pain: 0.42
  skin-burning: 0.4
  skin-erythema: 0.85
  skin-induration: 0.42
  skin-necrosis: 0.3
  skin-tenderness: 0.68
  skin-warmth: 0.35
  spider-exposure: 0.85
  sweating: 0.24
  tachycardia: 0.28
  target-lesions: 0.2
  tremor: 0.06
  violaceous-lesions: 0.27
  vomiting: 0.14

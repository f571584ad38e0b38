# yaml-language-server: $schema=../../schema/disease.json
name: Spider bite
synonyms:
  - spider envenomation
  - black widow bite
  - brown recluse bite
  - latrodectism
  - loxoscelism
icd10cm: [T63.3]
prior: 0.00012
ages: {"<15": 0.6, 15-44: 1.4, 45-64: 1.1, 65+: 0.5}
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
  back-pain: 0.14
  bullae: 0.24
  central-punctum: 0.32
  chest-pain: 0.1
  course-days: 0.38
  course-hours: 0.58
  course-weeks: 0.04
  elevated-blood-pressure: 0.27
  fang-marks: 0.27
  fever: 0.17
  headache: 0.18
  high-ck: 0.13
  leukocytosis: 0.32
  limb-swelling: 0.5
  malaise: 0.25
  muscle-cramps: 0.3
  myalgia: 0.27
  nausea: 0.25
  painful-skin-lump: 0.48
  painful-skin-ulcer: 0.2
  pruritus: 0.3
  severe-pain: 0.42
  skin-burning: 0.4
  skin-erythema: 0.85
  skin-induration: 0.42
  skin-necrosis: 0.3
  skin-tenderness: 0.68
  spider-exposure: 0.85
  sweating: 0.24
  tachycardia: 0.28
  target-lesions: 0.2
  violaceous-lesions: 0.27
  vomiting: 0.14

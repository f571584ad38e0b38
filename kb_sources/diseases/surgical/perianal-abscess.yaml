# yaml-language-server: $schema=../../schema/disease.json
name: Perianal abscess
synonyms:
  - anorectal abscess
  - perirectal abscess
  - ischiorectal abscess
  - anal abscess
icd10cm: [K61]
expected: 0.0009
ages: {"<15": 0.3, 15-44: 1.6, 45-64: 1.2, 65+: 0.45}
usual_ages: {from: 19, to: 66}
sexes: {male: 2.2, female: 1}
urgency: urgent
course: acute
causes:
  anal-fistula: 0.3
  fournier-gangrene: 0.01
  sepsis: 0.03
risks:
  anal-intercourse: 2.5
  chemotherapy: 2
  known-crohn-disease: 10
  known-diabetes: 2.2
  known-hiv: 3
  known-immunocompromise: 2.5
  obesity: 1.4
  smoking: 1.7
findings:
  abscess-on-imaging: 0.6
  anaerobes: 0.35
  anal-discharge: 0.28
  anal-itching: 0.12
  anal-mass: 0.58
  burning-pain: 0.1
  buttock-pain: 0.42
  chills: 0.2
  constipation: 0.24
  course-days: 0.74
  course-hours: 0.18
  course-months: 0.01
  course-weeks: 0.07
  dysuria: 0.05
  episodic-course: 0.12
  escherichia-coli: 0.42
  fatigue: 0.17
  fever: 0.35
  fluctuant-swelling: 0.58
  foul-wound-odor: 0.15
  gait-disturbance: 0.12
  hematochezia: 0.08
  high-crp: 0.75
  hyperglycemia: 0.14
  inguinal-lymphadenopathy: 0.09
  leukocytosis: 0.6
  insomnia: 0.2
  local-tenderness: 0.85
  malaise: 0.28
  low-grade-fever: 0.18
  neutrophilia: 0.55
  night-sweats: 0.06
  pain-on-sitting: 0.75
  pain-waking-at-night: 0.25
  painful-defecation: 0.62
  painful-skin-lump: 0.62
  perianal-disease: 0.9
  perianal-fluctuance: 0.88
  perianal-opening: 0.15
  perineal-pain: 0.35
  perineal-swelling: 0.38
  positive-wound-culture: 0.68
  progressive-course: 0.52
  rectal-mass: 0.12
  rectal-pain: 0.94
  severe-pain: 0.52
  skin-erythema: 0.68
  skin-fluid-collection: 0.72
  skin-induration: 0.58
  skin-warmth: 0.48
  staphylococcus-aureus: 0.14
  tachycardia: {rate: 0.149, source: NHAMCS 2016-2021 without 2019, n: 35}  # written as 0.25
  tenesmus: 0.12
  urinary-retention: 0.05
  wound-pus: 0.25
  gi-bleeding: {rate: 0.175, source: NHAMCS 2016-2021 without 2019, n: 42}  # added by counting

# yaml-language-server: $schema=../../schema/disease.json
name: Inguinal hernia
synonyms:
  - indirect inguinal hernia
  - direct inguinal hernia
  - incarcerated inguinal hernia
  - strangulated inguinal hernia
  - inguinoscrotal hernia
icd10cm: [K40]
expected: 0.002
ages: {"<15": 0.7, 15-44: 0.65, 45-64: 1.3, 65+: 2}
usual_ages: {from: 1, to: 83}
sexes: {male: 8, female: 1}
urgency: routine
course: relapsing
broader: abdominal-wall-hernia
causes:
  small-bowel-obstruction: 0.06
risks:
  family-similar-illness: 1.8
  heavy-smoking: 1.4
  known-connective-tissue-disorder: 4
  known-copd: 1.8
  known-hernia: 12
  known-prostatic-hyperplasia: 1.8
  lifting-injury: 6
  premature-birth: 4
  prior-pelvic-surgery: 2
  prolonged-standing: 1.5
  smoking: 1.3
  strenuous-exercise: 2
findings:
  abdominal-distension: 0.08
  abdominal-hernia: 0.95
  bloating: 0.08
  bowel-air-fluid-levels: 0.05
  bowel-transition-point: 0.06
  burning-pain: 0.17
  chronic-cough: 0.12
  constipation: 0.18
  course-days: 0.16
  course-hours: 0.16
  course-months: 0.45
  course-weeks: 0.23
  dilated-small-bowel: 0.07
  episodic-course: 0.35
  exertional-symptoms: 0.55
  fever: 0.03
  fussiness: 0.05
  gradual-onset: 0.52
  groin-bulge: 0.93
  groin-pain: 0.65
  hip-groin-pain: 0.08
  incidental-presentation: 0.14
  hyperactive-bowel-sounds: 0.05
  irreducible-bulge: 0.18
  ischemic-bowel: 0.03
  leukocytosis: 0.08
  local-tenderness: 0.32
  llq-pain: 0.08
  lower-abdominal-pain: 0.24
  lump-varies-in-size: 0.52
  nausea: 0.14
  obstipation: 0.05
  pain-radiating-to-groin: 0.14
  painful-mass: 0.28
  painless-mass: 0.32
  pelvic-heaviness: 0.14
  reducible-bulge: 0.75
  relief-with-rest: 0.48
  scrotal-fluid: 0.1
  rlq-pain: 0.1
  scrotal-heaviness: 0.24
  scrotal-swelling: 0.26
  skin-erythema: 0.04
  slow-growing-mass: 0.32
  tachycardia: 0.06
  testicular-pain: 0.14
  voiding-difficulty: 0.09
  vomiting: 0.1
  worse-late-in-day: 0.32
  worse-standing: 0.58
  worse-with-use: 0.38

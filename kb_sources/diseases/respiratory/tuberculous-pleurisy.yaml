# yaml-language-server: $schema=../../schema/disease.json
name: Tuberculous pleurisy
synonyms: [pleural tuberculosis, tuberculous pleural effusion, tuberculous pleuritis, TB pleurisy]
mondo: MONDO:0005922
icd10cm: [A15.6]
expected: 0.00001
ages: {"<15": 0.2, 15-44: 1.4, 45-64: 0.9, 65+: 0.9}
usual_ages: {from: 16, to: 78}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
broader: pleural-effusion
risks:
  homeless-or-prison: 4
  immigrant: 6
  known-hiv: 8
  prior-tuberculosis: 5
  south-asia-stay: 5
  tuberculosis-contact: 20
findings:
  acid-fast-bacilli: 0.2
  anorexia: 0.3
  antibiotic-failure: 0.3
  caseating-granulomas: 0.55
  chest-dullness: 0.7
  chills: 0.2
  course-days: 0.2
  course-months: 0.2
  course-weeks: 0.6
  dry-cough: 0.6
  dyspnea: 0.55
  exertional-dyspnea: 0.35
  exudative-effusion: 0.92
  fatigue: 0.45
  fever: 0.75
  high-adenosine-deaminase: 0.85
  high-crp: 0.75
  high-esr: 0.7
  loculated-effusion: 0.25
  lymphocytic-effusion: 0.85
  malaise: 0.4
  night-sweats: 0.45
  pleural-effusion: 0.95
  pleural-thickening: 0.35
  pleuritic-chest-pain: 0.65
  positive-tuberculin-test: 0.7
  prolonged-fever: 0.35
  sharp-chest-pain: 0.3
  tachycardia: 0.3
  unilateral-chest-pain: 0.45
  unilateral-decreased-breath-sounds: 0.7
  upper-lobe-opacity: 0.2
  weight-loss: 0.45

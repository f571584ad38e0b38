# yaml-language-server: $schema=../../schema/disease.json
name: Entomophthoromycosis
synonyms: [basidiobolomycosis, conidiobolomycosis, gastrointestinal basidiobolomycosis]
icd10cm: [B46.8]
expected: 0.0000001
ages: {"<15": 2.5, 15-44: 1.3, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 3, to: 58}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
risks:
  middle-east-stay: 30
  south-asia-stay: 15
findings:
  abdominal-mass: 0.35
  abdominal-pain: 0.45
  anorexia: 0.17
  antibiotic-failure: 0.45
  basidiobolus: 0.92
  broad-aseptate-hyphae: 0.85
  colonic-mass: 0.35
  colonic-wall-thickening: 0.35
  constipation: 0.12
  course-days: 0.02
  course-months: 0.7
  course-weeks: 0.28
  eosinophilia: 0.6
  facial-swelling: 0.22
  fatigue: 0.28
  fever: 0.35
  granulomatous-inflammation: 0.85
  high-crp: 0.45
  high-esr: 0.6
  leukocytosis: 0.45
  liver-mass: 0.12
  nasal-congestion: 0.22
  painless-mass: 0.35
  skin-induration: 0.35
  subcutaneous-nodules: 0.22
  tissue-eosinophilia: 0.85
  weight-loss: 0.35

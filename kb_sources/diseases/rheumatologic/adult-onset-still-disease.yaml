# yaml-language-server: $schema=../../schema/disease.json
name: Adult-onset Still disease
synonyms: [adult Still's disease, AOSD, Still disease of adults]
mondo: MONDO:0019355
icd10cm: [M06.1]
prior: 0.000012
ages: {"<15": 0.05, 15-44: 1.8, 45-64: 0.8, 65+: 0.4}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: relapsing
causes:
  hemophagocytic-lymphohistiocytosis: 0.1
findings:
  fever: 0.95
  high-crp: 0.95
  high-esr: 0.94
  high-ferritin: 0.92
  joint-pain: 0.9
  leukocytosis: 0.86
  neutrophilia: 0.86
  high-fever: 0.85
  prolonged-fever: 0.78
  rash: 0.78
  steroid-responsive: 0.75
  quotidian-fever: 0.72
  polyarthralgia: 0.72
  marked-esr: 0.72
  sore-throat: 0.65
  salmon-rash: 0.62
  fatigue: 0.62
  high-transaminases: 0.62
  high-ldh: 0.62
  myalgia: 0.6
  anemia: 0.6
  antibiotic-failure: 0.58
  joint-swelling: 0.58
  evanescent-rash: 0.58
  maculopapular-rash: 0.58
  extreme-ferritin: 0.58
  course-weeks: 0.55
  tachycardia: 0.52
  knee-pain: 0.5
  truncal-rash: 0.5
  lymphadenopathy: 0.5
  hypoalbuminemia: 0.48
  wrist-pain: 0.45
  reactive-lymphoid-hyperplasia: 0.42
  cervical-lymphadenopathy: 0.38
  splenomegaly: 0.38
  chills: 0.35
  thrombocytosis: 0.35
  weight-loss: 0.3
  course-months: 0.25
  hepatomegaly: 0.25
  night-sweats: 0.22
  course-days: 0.2
  pleural-effusion: 0.2
  pleuritic-chest-pain: 0.17
  pericardial-effusion: 0.15

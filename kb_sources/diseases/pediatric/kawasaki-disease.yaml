# yaml-language-server: $schema=../../schema/disease.json
name: Kawasaki disease
synonyms: [mucocutaneous lymph node syndrome, Kawasaki syndrome, incomplete Kawasaki disease]
mondo: MONDO:0012727
icd10cm: [M30.3]
prior: 0.00007
ages: {"<15": 1, 15-44: 0.004, 45-64: 0.001, 65+: 0.001}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
risks:
  asian-ancestry: 4
findings:
  fever: 0.95
  high-crp: 0.95
  high-esr: 0.92
  course-days: 0.88
  bilateral-red-eyes: 0.85
  rash: 0.85
  cracked-red-lips: 0.82
  high-fever: 0.8
  leukocytosis: 0.72
  hand-foot-swelling: 0.68
  fussiness: 0.68
  neutrophilia: 0.68
  marked-esr: 0.65
  scarlatiniform-rash: 0.62
  maculopapular-rash: 0.62
  tachycardia: 0.62
  truncal-rash: 0.58
  cervical-lymphadenopathy: 0.58
  irritability: 0.58
  pharyngeal-erythema: 0.55
  antibiotic-failure: 0.52
  anemia: 0.52
  thrombocytosis: 0.52
  prolonged-fever: 0.48
  palm-sole-rash: 0.48
  hypoalbuminemia: 0.48
  high-bnp: 0.45
  anorexia: 0.42
  high-transaminases: 0.4
  acral-desquamation: 0.38
  hyponatremia: 0.38
  sterile-pyuria: 0.35
  vomiting: 0.32
  groin-rash: 0.27
  diarrhea: 0.25
  cough: 0.25
  uveitis: 0.25
  coronary-aneurysms: 0.24
  abdominal-pain: 0.18
  rhinorrhea: 0.18
  joint-pain: 0.17
  pericardial-effusion: 0.15
  course-weeks: 0.1
  distended-gallbladder: 0.09
  course-hours: 0.02

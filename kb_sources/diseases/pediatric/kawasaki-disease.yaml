# yaml-language-server: $schema=../../schema/disease.json
name: Kawasaki disease
synonyms: [mucocutaneous lymph node syndrome, Kawasaki syndrome, incomplete Kawasaki disease]
mondo: MONDO:0012727
icd10cm: [M30.3]
expected: 0.00007
ages: {"<15": 1, 15-44: 0.004, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.4, to: 7}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
risks:
  asian-ancestry: 4
findings:
  abdominal-pain: 0.18
  acral-desquamation: 0.38
  acral-rash: 0.4
  anemia: 0.52
  anorexia: 0.42
  antibiotic-failure: 0.52
  bilateral-red-eyes: 0.85
  cervical-lymphadenopathy: 0.58
  coronary-aneurysms: 0.24
  cough: 0.25
  course-days: 0.88
  course-hours: 0.02
  course-weeks: 0.1
  cracked-red-lips: 0.82
  csf-pleocytosis: 0.15
  diarrhea: 0.25
  distended-gallbladder: 0.09
  echo-mitral-regurgitation: 0.2
  edema: 0.5
  erythematous-patches: 0.28
  fatigue: 0.28
  fever: 0.95
  foot-rash: 0.35
  fussiness: 0.68
  generalized-rash: 0.45
  glossitis: 0.25
  groin-rash: 0.27
  hand-foot-swelling: 0.68
  hand-rash: 0.35
  high-bnp: 0.45
  high-crp: 0.95
  high-esr: 0.92
  high-ferritin: 0.35
  high-fever: 0.8
  high-ggt: 0.4
  high-procalcitonin: 0.4
  high-transaminases: 0.4
  hyperbilirubinemia: 0.12
  hypoalbuminemia: 0.48
  hyponatremia: 0.38
  ill-appearance: 0.35
  inconsolable-crying: 0.18
  irritability: 0.58
  joint-pain: 0.17
  joint-swelling: 0.1
  lethargy: 0.2
  leukocytosis: 0.72
  low-ejection-fraction: 0.1
  maculopapular-rash: 0.62
  malaise: 0.4
  marked-esr: 0.65
  neck-mass: 0.2
  neck-pain: 0.12
  neutrophilia: 0.68
  palm-sole-rash: 0.48
  pericardial-effusion: 0.15
  pharyngeal-erythema: 0.55
  poor-feeding: 0.38
  prolonged-fever: 0.48
  puffy-fingers: 0.2
  rash: 0.85
  rhinorrhea: 0.18
  scarlatiniform-rash: 0.62
  shock: 0.04
  skin-erythema: 0.19
  sore-throat: 0.17
  sterile-pyuria: 0.35
  tachycardia: 0.62
  tender-lymphadenopathy: 0.3
  thrombocytosis: 0.52
  truncal-rash: 0.58
  unable-to-bear-weight: 0.08
  uveitis: 0.25
  vomiting: 0.32

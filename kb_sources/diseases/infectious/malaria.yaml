# yaml-language-server: $schema=../../schema/disease.json
name: Malaria
synonyms: [blackwater fever, cerebral malaria, falciparum malaria, Plasmodium infection, severe malaria, vivax malaria]
mondo: MONDO:0005136
icd10cm: [B50, B51, B52, B53, B54]
icd9cm: ["084"]
expected: 0.00003
ages: {"<15": 1, 15-44: 1.5, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 2, to: 62}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.02
  acute-tubular-necrosis: 0.04
  disseminated-intravascular-coagulation: 0.015
  splenic-rupture: 0.005
risks:
  africa-travel: 40
  immigrant: 6
  latin-america-stay: 4
  mosquito-bites: 10
  outdoor-exposure: 1.5
  south-asia-stay: 8
  southeast-asia-stay: 5
findings:
  abdominal-pain: 0.17
  abdominal-tenderness: 0.17
  acute-confusion: 0.07
  anemia: 0.48
  anorexia: 0.4
  antimalarial-use: 0.17
  back-pain: 0.12
  chills: 0.82
  coma: 0.03
  confusion: 0.1
  conjunctival-pallor: 0.17
  cough: 0.17
  course-days: 0.72
  course-hours: 0.13
  course-months: 0.02
  course-weeks: 0.13
  dark-urine: 0.17
  dehydration: 0.15
  diarrhea: 0.2
  dizziness: 0.18
  dyspnea: 0.1
  episodic-course: 0.28
  exertional-dyspnea: 0.07
  fatigue: 0.58
  fever: 0.95
  flu-like-illness: 0.17
  generalized-seizure: 0.04
  generalized-weakness: 0.35
  headache: 0.72
  hemoglobinuria: 0.03
  hepatomegaly: 0.17
  high-bun: 0.17
  high-creatinine: 0.17
  high-crp: 0.88
  high-fever: 0.42
  high-lactate: 0.14
  high-ldh: 0.62
  high-procalcitonin: 0.3
  high-transaminases: 0.42
  hypoglycemia: 0.03
  hyponatremia: 0.17
  hypotension: 0.07
  hypoxemia: 0.03
  ill-appearance: 0.42
  jaundice: 0.17
  joint-pain: 0.17
  lethargy: 0.17
  leukopenia: 0.17
  low-bicarbonate: 0.03
  low-grade-fever: 0.17
  low-haptoglobin: 0.17
  luq-pain: 0.03
  lymphopenia: 0.17
  malaise: 0.66
  malaria-parasites: 0.95
  marked-thrombocytopenia: 0.17
  myalgia: 0.52
  nausea: 0.42
  night-sweats: 0.17
  oliguria: 0.03
  pallor: 0.28
  pancytopenia: 0.08
  periodic-fever: 0.3
  prolonged-fever: 0.2
  prolonged-pt: 0.03
  quotidian-fever: 0.2
  recent-travel: 0.88
  reticulocytosis: 0.17
  rigors: 0.55
  seizure: 0.04
  severe-anemia: 0.08
  splenomegaly: 0.28
  sweating: 0.66
  tachycardia: 0.66
  tachypnea: 0.17
  thrombocytopenia: 0.78
  tropical-travel: 0.85
  unconjugated-hyperbilirubinemia: 0.42
  vomiting: 0.32
  respiratory-distress: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting

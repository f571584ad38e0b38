# yaml-language-server: $schema=../../schema/disease.json
name: Systemic capillary leak syndrome
synonyms: [Clarkson disease, idiopathic systemic capillary leak syndrome, SCLS]
mondo: MONDO:0001956
icd10cm: [I78.8]
expected: 0.0000004
ages: {"<15": 0.3, 15-44: 0.9, 45-64: 2, 65+: 0.7}
usual_ages: {from: 23, to: 69}
urgency: emergency
course: relapsing
causes:
  rhabdomyolysis: 0.2
risks:
  recent-viral-illness: 4
findings:
  abdominal-pain: 0.4
  anasarca: 0.55
  course-days: 0.35
  course-hours: 0.55
  course-months: 0.05
  course-weeks: 0.05
  dizziness: 0.37
  dyspnea: 0.25
  edema: 0.92
  episodic-course: 0.55
  erythrocytosis: 0.92
  fatigue: 0.55
  flu-like-illness: 0.4
  generalized-weakness: 0.25
  high-ck: 0.4
  high-compartment-pressure: 0.25
  high-creatinine: 0.7
  high-lactate: 0.7
  hypoalbuminemia: 0.92
  hypotension: 0.92
  leukocytosis: 0.7
  low-total-protein: 0.7
  malaise: 0.19
  monoclonal-igg-or-iga: 0.7
  myalgia: 0.4
  nausea: 0.4
  oliguria: 0.55
  pericardial-effusion: 0.25
  pleural-effusion: 0.25
  polydipsia: 0.2
  presyncope: 0.25
  shock: 0.8
  syncope: 0.15
  tachycardia: 0.8
  vomiting: 0.4
  weight-gain: 0.4
  leg-edema: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diarrhea: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pulmonary-edema: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rhinorrhea: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  weight-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cough: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting

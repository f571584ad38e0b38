# yaml-language-server: $schema=../../schema/disease.json
name: Meningococcemia
synonyms:
  - meningococcal sepsis
  - meningococcal septicemia
  - invasive meningococcal disease
  - Waterhouse-Friderichsen syndrome
mondo: MONDO:0042972
icd10cm: [A39.1, A39.2, A39.3, A39.4]
expected: 0.00001
ages: {"<15": 3, 15-44: 1.2, 45-64: 0.4, 65+: 0.5}
usual_ages: {from: 0.4, to: 62}
urgency: emergency
course: acute
broader: sepsis
causes:
  bacterial-meningitis: 0.45
  disseminated-intravascular-coagulation: 0.25
  adrenal-hemorrhage: 0.06
risks:
  crowded-living: 10
  military-service: 4
  prior-splenectomy: 15
  recent-respiratory-infection: 2.5
  sick-contact: 2
  unvaccinated: 6
findings:
  abdominal-pain: 0.15
  anorexia: 0.33
  chills: 0.48
  coma: 0.1
  confusion: 0.35
  cool-extremities: 0.42
  course-days: 0.14
  course-hours: 0.85
  course-weeks: 0.01
  csf-pleocytosis: 0.35
  cyanosis: 0.15
  delayed-capillary-refill: 0.48
  diarrhea: 0.14
  digital-gangrene: 0.06
  dizziness: 0.21
  fatigue: 0.42
  fever: 0.93
  flu-like-illness: 0.25
  gram-negative-diplococci: 0.68
  headache: 0.52
  high-creatinine: 0.38
  high-crp: 0.85
  high-d-dimer: 0.62
  high-fever: 0.55
  high-lactate: 0.65
  high-procalcitonin: 0.88
  hypoglycemia: 0.08
  hypotension: 0.52
  ill-appearance: 0.78
  joint-pain: 0.15
  left-shift: 0.45
  leg-pain: 0.32
  leg-rash: 0.48
  lethargy: 0.55
  leukocytosis: 0.6
  leukopenia: 0.18
  low-bicarbonate: 0.45
  low-fibrinogen: 0.22
  maculopapular-rash: 0.14
  malaise: 0.5
  meningococcus: 0.9
  mottled-skin: 0.32
  multiorgan-failure: 0.22
  myalgia: 0.42
  nausea: 0.42
  neck-stiffness: 0.35
  oliguria: 0.25
  petechiae: 0.72
  photophobia: 0.15
  positive-blood-culture: 0.75
  prolonged-pt: 0.52
  prolonged-ptt: 0.4
  purpura: 0.62
  purpura-fulminans: 0.22
  rapid-progression: 0.68
  rash: 0.85
  seizure: 0.06
  shock: 0.42
  skin-necrosis: 0.12
  sore-throat: 0.18
  sudden-onset: 0.58
  sweating: 0.17
  tachycardia: 0.85
  tachypnea: 0.58
  thrombocytopenia: 0.52
  truncal-rash: 0.42
  vomiting: 0.55

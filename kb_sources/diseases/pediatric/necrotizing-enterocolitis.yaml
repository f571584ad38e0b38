# yaml-language-server: $schema=../../schema/disease.json
name: Necrotizing enterocolitis
synonyms: [NEC, neonatal necrotizing enterocolitis, necrotising enterocolitis]
mondo: MONDO:0005313
icd10cm: [P77, K55.3]
expected: 0.00002
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.01, to: 0.15}
urgency: emergency
course: acute
causes:
  neonatal-sepsis: 0.3
risks:
  formula-fed: 15
  known-congenital-heart-disease: 6
  birth-asphyxia: 8
findings:
  abdominal-distension: 0.88
  abdominal-guarding: 0.22
  abdominal-tenderness: 0.55
  acidemia: 0.4
  anemia: 0.35
  ascites: 0.2
  bilious-vomiting: 0.38
  bowel-perforation-seen: 0.2
  bowel-wall-thickening: 0.42
  bradycardia: 0.35
  course-days: 0.24
  course-hours: 0.75
  course-weeks: 0.01
  decreased-bowel-sounds: 0.52
  delayed-capillary-refill: 0.3
  diarrhea: 0.15
  dilated-small-bowel: 0.72
  fecal-occult-blood: 0.68
  feeding-intolerance: 0.8
  hematochezia: 0.5
  high-crp: 0.75
  high-lactate: 0.42
  hyperglycemia: 0.2
  hyponatremia: 0.32
  hypotension: 0.27
  hypoxemia: 0.3
  ill-appearance: 0.5
  infant-apnea: 0.48
  ischemic-bowel: 0.3
  left-shift: 0.38
  lethargy: 0.55
  leukocytosis: 0.32
  low-bicarbonate: 0.48
  low-birth-weight: 0.82
  mottled-skin: 0.22
  neutropenia: 0.2
  newborn: 0.9
  oliguria: 0.17
  pneumatosis-intestinalis: 0.8
  pneumoperitoneum: 0.22
  poor-feeding: 0.5
  portal-venous-gas: 0.27
  positive-blood-culture: 0.25
  premature-birth: 0.87
  prolonged-pt: 0.22
  purulent-peritoneal-fluid: 0.1
  respiratory-distress: 0.32
  shock: 0.17
  skin-erythema: 0.15
  tachycardia: 0.45
  temperature-instability: 0.45
  thrombocytopenia: 0.55
  vomiting: 0.45
  bloody-diarrhea: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cyanosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fatigue: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  abdominal-rigidity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting

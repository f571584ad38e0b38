# yaml-language-server: $schema=../../schema/disease.json
name: Cholera
synonyms:
  - Vibrio cholerae infection
  - Asiatic cholera
  - cholera gravis
mondo: MONDO:0015766
icd10cm: [A00]
expected: 0.0000007
ages: {"<15": 1.4, 15-44: 1, 45-64: 0.9, 65+: 0.9}
usual_ages: {from: 2, to: 66}
urgency: emergency
course: acute
broader: infectious-gastroenteritis
causes:
  dehydration: 0.7
  prerenal-acute-kidney-injury: 0.25
risks:
  africa-travel: 30
  raw-shellfish: 10
  sick-contact: 3
  south-asia-stay: 30
  suspect-food: 6
  tropical-travel: 70
  untreated-water: 70
findings:
  acidemia: 0.48
  anorexia: 0.25
  anuria: 0.12
  confusion: 0.12
  cool-extremities: 0.35
  course-days: 0.2
  course-hours: 0.8
  crampy-abdominal-pain: 0.25
  dehydration: 0.88
  delayed-capillary-refill: 0.3
  dizziness: 0.3
  dry-mouth: 0.55
  erythrocytosis: 0.3
  fatigue: 0.35
  generalized-weakness: 0.58
  gram-negative-rods: 0.3
  high-anion-gap: 0.4
  high-bun: 0.55
  high-creatinine: 0.52
  high-lactate: 0.3
  hyperactive-bowel-sounds: 0.25
  hypochloremia: 0.15
  hypoglycemia: 0.06
  hypokalemia: 0.55
  hyponatremia: 0.3
  hypotension: 0.52
  lethargy: 0.38
  leukocytosis: 0.4
  low-bicarbonate: 0.65
  muscle-cramps: 0.48
  nausea: 0.5
  oliguria: 0.5
  polydipsia: 0.45
  rice-water-stool: 0.7
  secretory-diarrhea: 0.55
  shock: 0.28
  sudden-onset: 0.7
  tachycardia: 0.75
  tachypnea: 0.3
  thready-pulse: 0.38
  vibrio-cholerae: 0.9
  vomiting: 0.78
  watery-diarrhea: 0.95
  weight-loss: 0.2
  hypocalcemia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperventilation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irritability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting

# yaml-language-server: $schema=../../schema/disease.json
name: Liddle syndrome
synonyms: [pseudoaldosteronism, pseudohyperaldosteronism type 1, Liddle's hereditary hypertension]
mondo: MONDO:0008323
icd10cm: [I15.1]
expected: 0.0000003
ages: {"<15": 2, 15-44: 1.8, 45-64: 0.3, 65+: 0.1}
usual_ages: {from: 8, to: 46}
urgency: routine
course: chronic
findings:
  alkalemia: 0.45
  course-days: 0.05
  course-hours: 0.03
  course-months: 0.85
  course-weeks: 0.07
  dizziness: 0.15
  ecg-lvh: 0.3
  ecg-u-waves: 0.15
  elevated-blood-pressure: 0.95
  enac-mutation: 0.88
  family-early-death: 0.15
  family-hypertension: 0.7
  family-stroke: 0.3
  fatigue: 0.3
  headache: 0.3
  high-bicarbonate: 0.7
  hypertensive-retinopathy: 0.15
  hypokalemia: 0.88
  incidental-presentation: 0.25
  low-aldosterone: 0.88
  low-renin: 0.95
  muscle-cramps: 0.15
  muscle-weakness: 0.3
  palpitations: 0.15
  polydipsia: 0.1
  polyuria: 0.15
  proteinuria: 0.12
  renal-potassium-wasting: 0.7
  resistant-hypertension: 0.7
  severe-hypertension: 0.45
  constipation: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting

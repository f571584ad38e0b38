# yaml-language-server: $schema=../../schema/disease.json
name: Primary aldosteronism
synonyms: [aldosterone-producing adenoma, aldosteronoma, Conn syndrome, Conn's syndrome, hyperaldosteronism, primary hyperaldosteronism]
mondo: MONDO:0001422
icd10cm: [E26.0]
icd9cm: ["255.10", "255.12"]
expected: 0.00004
ages: {"<15": 0.03, 15-44: 0.9, 45-64: 1.8, 65+: 0.8}
usual_ages: {from: 29, to: 69}
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.07
  chronic-kidney-disease: 0.08
  hypertensive-emergency: 0.02
  hypokalemia: 0.45
risks:
  family-hypertension: 1.6
  family-stroke: 1.3
  known-sleep-apnea: 3
findings:
  ace-inhibitor-use: 0.42
  adrenal-enlargement: 0.17
  adrenal-mass: 0.42
  adrenal-vein-lateralization: 0.42
  adrenocortical-histology: 0.25
  alkalemia: 0.28
  antihypertensive-use: 0.7
  arb-use: 0.17
  beta-blocker-use: 0.17
  blurred-vision: 0.03
  calcium-channel-blocker-use: 0.42
  constipation: 0.03
  course-days: 0.05
  course-hours: 0.03
  course-months: 0.82
  course-weeks: 0.1
  diuretic-use: 0.42
  dizziness: 0.03
  ecg-atrial-fibrillation: 0.06
  ecg-lvh: 0.17
  ecg-u-waves: 0.17
  elevated-blood-pressure: 0.95
  episodic-paralysis: 0.03
  failed-aldosterone-suppression: 0.66
  fatigue: 0.42
  generalized-weakness: 0.28
  headache: 0.3
  high-aldosterone: 0.88
  high-aldosterone-renin-ratio: 0.95
  high-bicarbonate: 0.42
  high-urine-chloride: 0.15
  hyperglycemia: 0.03
  hypernatremia: 0.17
  hypertensive-retinopathy: 0.17
  hypokalemia: 0.6
  hypomagnesemia: 0.17
  hyporeflexia: 0.03
  incidental-presentation: 0.17
  known-hypertension: 0.9
  leg-weakness: 0.12
  lipid-rich-adrenal-nodule: 0.4
  low-renin: 0.88
  muscle-cramps: 0.3
  muscle-weakness: 0.28
  myalgia: 0.03
  nocturia: 0.17
  palpitations: 0.17
  paresthesia: 0.17
  polydipsia: 0.17
  polyuria: 0.22
  proteinuria: 0.03
  proximal-weakness: 0.03
  recurrent-headache: 0.17
  renal-potassium-wasting: 0.4
  resistant-hypertension: 0.66
  severe-hypertension: 0.42
  tetany: 0.03
  thiazide-use: 0.17
  urinary-frequency: 0.03

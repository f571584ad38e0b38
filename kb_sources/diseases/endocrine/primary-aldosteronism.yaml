# yaml-language-server: $schema=../../schema/disease.json
name: Primary aldosteronism
synonyms:
  - aldosterone-producing adenoma
  - aldosteronoma
  - Conn syndrome
  - hyperaldosteronism
  - primary hyperaldosteronism
mondo: MONDO:0001422
icd10cm: [E26.0]
icd9cm: ["255.10", "255.12"]
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.07
  chronic-kidney-disease: 0.08
  hypertensive-emergency: 0.02
risks:
  family-hypertension: 1.6
  family-stroke: 1.3
  known-sleep-apnea: 3
findings:
  ace-inhibitor-use: 0.5
  adrenal-enlargement: 0.2
  adrenal-mass: 0.5
  adrenal-vein-lateralization: 0.5
  alkalemia: 0.5
  arb-use: 0.2
  beta-blocker-use: 0.2
  blurred-vision: 0.025
  calcium-channel-blocker-use: 0.5
  constipation: 0.025
  course-months: 0.8
  course-weeks: 0.2
  diuretic-use: 0.5
  dizziness: 0.025
  ecg-atrial-fibrillation: 0.025
  ecg-lvh: 0.2
  ecg-u-waves: 0.2
  elevated-blood-pressure: 0.985
  episodic-paralysis: 0.025
  failed-aldosterone-suppression: 0.8
  fatigue: 0.5
  generalized-weakness: 0.5
  headache: 0.5
  high-aldosterone: 0.985
  high-aldosterone-renin-ratio: 0.985
  high-bicarbonate: 0.5
  hyperglycemia: 0.025
  hypernatremia: 0.2
  hypertensive-retinopathy: 0.2
  hypochloremia: 0.025
  hypokalemia: 0.8
  hypomagnesemia: 0.2
  hyporeflexia: 0.025
  incidental-presentation: 0.2
  known-hypertension: 0.8
  leg-pain: 0.025
  leg-weakness: 0.025
  low-renin: 0.985
  muscle-cramps: 0.5
  muscle-weakness: 0.5
  myalgia: 0.025
  nocturia: 0.2
  palpitations: 0.2
  paresthesia: 0.2
  polydipsia: 0.2
  polyuria: 0.2
  proteinuria: 0.025
  proximal-weakness: 0.025
  recurrent-headache: 0.2
  resistant-hypertension: 0.8
  severe-hypertension: 0.5
  tetany: 0.025
  thiazide-use: 0.2
  urinary-frequency: 0.025

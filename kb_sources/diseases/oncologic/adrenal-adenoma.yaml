# yaml-language-server: $schema=../../schema/disease.json
name: Adrenal adenoma
synonyms: [adrenocortical adenoma, adrenal incidentaloma, adrenal cortical adenoma, nonfunctioning adrenal adenoma]
mondo: MONDO:0003924
icd10cm: [D35.0]
expected: 0.00006
ages: {"<15": 0.02, 15-44: 0.4, 45-64: 1.6, 65+: 2}
usual_ages: {from: 35, to: 80}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
causes:
  cushing-syndrome: 0.08
  primary-aldosteronism: 0.08
risks:
  known-hypertension: 1.7
  known-type-2-diabetes: 1.7
findings:
  abdominal-pain: 0.14
  adrenal-mass: 0.95
  adrenocortical-histology: 0.8
  bland-cytology: 0.7
  bruising: 0.06
  calretinin-positive: 0.5
  central-obesity: 0.15
  circumscribed-mass: 0.72
  clear-cells: 0.3
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.6
  course-weeks: 0.08
  elevated-blood-pressure: 0.5
  failed-dexamethasone-suppression: 0.3
  fatigue: 0.17
  fdg-avid-lesion: 0.05
  flank-pain: 0.09
  headache: 0.1
  high-aldosterone: 0.1
  high-aldosterone-renin-ratio: 0.1
  high-cortisol: 0.12
  high-hba1c: 0.22
  hirsutism: 0.04
  hyperglycemia: 0.24
  hypokalemia: 0.1
  incidental-presentation: 0.72
  inhibin-positive: 0.6
  lipid-rich-adrenal-nodule: 0.75
  low-acth: 0.24
  low-bone-density: 0.12
  low-renin: 0.14
  melanocytic-markers: 0.45
  moon-face: 0.07
  muscle-weakness: 0.09
  obesity: 0.38
  purple-striae: 0.04
  weight-gain: 0.17

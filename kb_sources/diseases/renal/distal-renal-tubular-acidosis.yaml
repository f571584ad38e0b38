# yaml-language-server: $schema=../../schema/disease.json
name: Distal renal tubular acidosis
synonyms: [type 1 renal tubular acidosis, distal RTA, dRTA]
mondo: MONDO:0015827
icd10cm: [N25.89]
prior: 0.000008
ages: {"<15": 1.5, 15-44: 1.3, 45-64: 0.7, 65+: 0.3}
sexes: {male: 1, female: 2.5}
urgency: urgent
course: chronic
risks:
  known-sjogren-or-scleroderma: 60
  known-lupus: 8
  prior-kidney-stones: 5
  consanguinity: 5
  lithium-use: 4
  carbonic-anhydrase-inhibitor-use: 10
  solvent-exposure: 6
findings:
  normal-gap-acidosis: 0.94
  low-bicarbonate: 0.94
  alkaline-urine: 0.92
  positive-urine-anion-gap: 0.85
  hypokalemia: 0.85
  hyperchloremia: 0.82
  acidemia: 0.78
  renal-potassium-wasting: 0.72
  muscle-weakness: 0.62
  nephrocalcinosis: 0.58
  hypercalciuria: 0.52
  course-months: 0.5
  fatigue: 0.45
  symmetric-limb-weakness: 0.38
  polyuria: 0.38
  urinary-stone-on-imaging: 0.32
  polydipsia: 0.32
  low-bone-density: 0.32
  ana-positive: 0.32
  anti-ro: 0.3
  ecg-u-waves: 0.3
  episodic-paralysis: 0.28
  hyporeflexia: 0.27
  vomiting: 0.27
  failure-to-thrive: 0.25
  growth-delay: 0.25
  dry-mouth: 0.25
  dry-eyes: 0.22
  course-days: 0.2
  bone-pain: 0.2
  course-hours: 0.15
  course-weeks: 0.15
  constipation: 0.15
  flank-pain: 0.15
  sensorineural-hearing-loss: 0.1

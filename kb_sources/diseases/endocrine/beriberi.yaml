# yaml-language-server: $schema=../../schema/disease.json
name: Beriberi
synonyms: [wet beriberi, dry beriberi, Shoshin beriberi, thiamine deficiency, vitamin B1 deficiency]
mondo: MONDO:0006676
icd10cm: [E51.1, E51.9]
expected: 0.000015
ages: {"<15": 0.5, 15-44: 1, 45-64: 1.3, 65+: 1}
usual_ages: {from: 16, to: 73}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
causes:
  wernicke-encephalopathy: 0.2
risks:
  heavy-alcohol-use: 10
  poor-diet: 10
  restricted-diet: 25
  prior-gastric-surgery: 15
  parenteral-nutrition: 15
  loop-diuretic-use: 3
  homeless-or-prison: 4
findings:
  abdominal-pain: 0.18
  acidemia: 0.28
  anorexia: 0.45
  areflexia: 0.3
  ataxia: 0.2
  axonal-neuropathy: 0.5
  bilateral-leg-edema: 0.5
  bounding-pulse: 0.17
  burning-pain: 0.22
  calf-pain: 0.25
  cardiomegaly: 0.35
  confusion: 0.2
  course-days: 0.27
  course-hours: 0.08
  course-months: 0.25
  course-weeks: 0.4
  distal-paresthesia: 0.55
  dyspnea: 0.45
  fatigue: 0.65
  foot-drop: 0.12
  gait-disturbance: 0.4
  generalized-weakness: 0.5
  hepatomegaly: 0.17
  high-anion-gap: 0.3
  high-bnp: 0.45
  high-creatinine: 0.22
  high-lactate: 0.5
  hoarseness: 0.07
  hypoalbuminemia: 0.3
  hyporeflexia: 0.55
  hypotension: 0.25
  jugular-venous-distension: 0.25
  leg-weakness: 0.55
  low-bicarbonate: 0.35
  low-thiamine: 0.9
  malaise: 0.23
  muscle-atrophy: 0.18
  muscle-cramps: 0.22
  nausea: 0.3
  nystagmus: 0.12
  oliguria: 0.15
  orthopnea: 0.17
  palpitations: 0.2
  peripheral-neuropathy: 0.5
  pleural-effusion: 0.17
  pulmonary-edema: 0.2
  pulmonary-hypertension: 0.22
  right-heart-strain: 0.2
  shock: 0.15
  tachycardia: 0.55
  tachypnea: 0.3
  unable-to-walk: 0.2
  very-high-lactate: 0.2
  vibration-position-loss: 0.35
  vomiting: 0.3
  warm-shock-skin: 0.15
  weight-loss: 0.35
  wide-pulse-pressure: 0.25

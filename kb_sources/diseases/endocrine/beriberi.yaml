# yaml-language-server: $schema=../../schema/disease.json
name: Beriberi
synonyms: [wet beriberi, dry beriberi, Shoshin beriberi, thiamine deficiency, vitamin B1 deficiency]
mondo: MONDO:0006676
icd10cm: [E51.1, E51.9]
prior: 0.000015
ages: {"<15": 0.5, 15-44: 1, 45-64: 1.3, 65+: 1}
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
  low-thiamine: 0.9
  fatigue: 0.65
  leg-weakness: 0.55
  distal-paresthesia: 0.55
  hyporeflexia: 0.55
  tachycardia: 0.55
  peripheral-neuropathy: 0.5
  axonal-neuropathy: 0.5
  bilateral-leg-edema: 0.5
  high-lactate: 0.5
  dyspnea: 0.45
  high-bnp: 0.45
  anorexia: 0.45
  course-weeks: 0.4
  gait-disturbance: 0.4
  cardiomegaly: 0.35
  weight-loss: 0.35
  high-anion-gap: 0.3
  vomiting: 0.3
  course-days: 0.27
  course-months: 0.25
  calf-pain: 0.25
  wide-pulse-pressure: 0.25
  jugular-venous-distension: 0.25
  hypotension: 0.25
  pulmonary-hypertension: 0.22
  palpitations: 0.2
  pulmonary-edema: 0.2
  confusion: 0.2
  muscle-atrophy: 0.18
  warm-shock-skin: 0.15
  foot-drop: 0.12
  nystagmus: 0.12
  course-hours: 0.08

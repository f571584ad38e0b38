# yaml-language-server: $schema=../../schema/disease.json
name: Arterial pseudoaneurysm
synonyms:
  - pseudoaneurysm
  - false aneurysm
  - femoral pseudoaneurysm
  - traumatic pseudoaneurysm
  - visceral artery pseudoaneurysm
icd10cm: [I72.4, I72.1]
expected: 0.0001
ages: {"<15": 0.1, 15-44: 0.7, 45-64: 1.2, 65+: 2}
usual_ages: {from: 20, to: 83}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  anticoagulant-use: 3
  injection-drug-use: 8
  on-dialysis: 5
  penetrating-injury: 25
  prior-aortic-graft: 15
  prior-pancreatitis: 6
  recent-arterial-procedure: 50
  recent-surgery: 5
  recent-trauma: 3
findings:
  abdominal-pain: 0.15
  anemia: 0.4
  arm-pain: 0.1
  bruising: 0.2
  contrast-extravasation: 0.25
  course-days: 0.4
  course-hours: 0.2
  course-months: 0.12
  course-weeks: 0.28
  deep-soft-tissue-mass: 0.06
  diminished-leg-pulses: 0.1
  femoral-bruit: 0.3
  fever: 0.08
  gait-disturbance: 0.08
  gi-bleeding: 0.08
  groin-bulge: 0.25
  groin-pain: 0.35
  hematemesis: 0.06
  hemoptysis: 0.04
  hypotension: 0.12
  leg-pain: 0.25
  limb-swelling: 0.45
  local-bruising: 0.3
  local-tenderness: 0.5
  melena: 0.07
  muscle-hematoma: 0.35
  painful-mass: 0.45
  painless-mass: 0.15
  pallor: 0.17
  paresthesia: 0.12
  pulsatile-limb-mass: 0.55
  pulsatile-neck-mass: 0.05
  rapidly-growing-mass: 0.25
  retroperitoneal-hematoma: 0.07
  saccular-arterial-outpouching: 0.85
  severe-anemia: 0.12
  shock: 0.05
  skin-erythema: 0.1
  skin-warmth: 0.12
  slow-growing-mass: 0.2
  tachycardia: 0.22
  thrill-over-mass: 0.35
  to-and-fro-flow: 0.7
  unilateral-leg-swelling: 0.15
  wound-bleeding: 0.1

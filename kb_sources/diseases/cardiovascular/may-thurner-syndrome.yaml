# yaml-language-server: $schema=../../schema/disease.json
name: May-Thurner syndrome
synonyms:
  - iliac vein compression syndrome
  - Cockett syndrome
  - iliocaval compression syndrome
mondo: MONDO:0043361
icd10cm: [I87.1]
expected: 0.00002
ages: {"<15": 0.1, 15-44: 1.9, 45-64: 1, 65+: 0.5}
usual_ages: {from: 19, to: 70}
sexes: {male: 0.3, female: 1}
urgency: urgent
course: chronic
causes:
  chronic-venous-insufficiency: 0.25
  deep-vein-thrombosis: 0.7
  pulmonary-embolism: 0.12
risks:
  immobility: 3
  long-journey: 2.5
  multiparity: 1.6
  oral-contraceptive-use: 4
  postpartum: 6
  pregnancy: 3
  prior-venous-thromboembolism: 6
findings:
  calf-pain: 0.42
  calf-tenderness: 0.38
  chronic-pelvic-pain: 0.08
  claudication: 0.17
  course-days: 0.4
  course-hours: 0.2
  course-months: 0.28
  course-weeks: 0.12
  cyanosis: 0.1
  dyspnea: 0.1
  gait-disturbance: 0.15
  groin-pain: 0.32
  high-d-dimer: 0.72
  homans-sign: 0.12
  iliac-vein-compression: 0.95
  ivc-thrombus: 0.1
  leg-edema: 0.9
  leg-heaviness: 0.52
  leg-pain: 0.82
  leg-warmth-erythema: 0.32
  limb-swelling: 0.8
  llq-pain: 0.1
  low-back-pain: 0.14
  paresthesia: 0.08
  pelvic-pain: 0.15
  pleuritic-chest-pain: 0.06
  pulmonary-artery-filling-defect: 0.13
  recurrent-thrombosis: 0.22
  relief-with-leg-elevation: 0.32
  stasis-pigmentation: 0.15
  sudden-onset: 0.35
  tachycardia: 0.17
  unilateral-leg-swelling: 0.9
  varicose-veins: 0.28
  venous-reflux: 0.28
  venous-thrombus-on-imaging: 0.75
  venous-ulcer: 0.07
  worse-standing: 0.38

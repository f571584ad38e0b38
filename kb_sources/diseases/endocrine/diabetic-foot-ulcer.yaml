# yaml-language-server: $schema=../../schema/disease.json
name: Diabetic foot ulcer
synonyms: [diabetic foot, diabetic foot infection, neuropathic foot ulcer, diabetic foot wound, mal perforans]
icd10cm: [E11.621, E10.621]
prior: 0.0015
ages: {"<15": 0.002, 15-44: 0.3, 45-64: 1.6, 65+: 1.8}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
causes:
  osteomyelitis: 0.25
  cellulitis: 0.4
risks:
  known-neuropathy: 15
  known-peripheral-arterial-disease: 8
  known-kidney-disease: 3
  insulin-use: 6
  smoking: 1.5
  on-dialysis: 5
findings:
  known-diabetes: 0.95
  foot-ulcer: 0.95
  high-hba1c: 0.85
  peripheral-neuropathy: 0.75
  hyperglycemia: 0.75
  poor-wound-healing: 0.65
  high-crp: 0.6
  high-esr: 0.6
  positive-wound-culture: 0.6
  vibration-position-loss: 0.55
  foot-swelling: 0.5
  skin-erythema: 0.5
  distal-paresthesia: 0.45
  callus: 0.45
  diminished-leg-pulses: 0.42
  course-weeks: 0.4
  hyporeflexia: 0.4
  wound-pus: 0.4
  wound-slough: 0.4
  anemia: 0.4
  leukocytosis: 0.38
  skin-warmth: 0.35
  foot-pain: 0.35
  low-ankle-brachial-index: 0.35
  leg-artery-stenosis: 0.35
  diabetic-retinopathy: 0.35
  course-months: 0.33
  foul-wound-odor: 0.3
  high-creatinine: 0.3
  staphylococcus-aureus: 0.3
  course-days: 0.25
  skin-necrosis: 0.22
  probe-to-bone: 0.22
  bone-marrow-edema: 0.22
  hammer-toes: 0.2
  fever: 0.2
  bone-destruction: 0.18
  digital-gangrene: 0.15
  chills: 0.12
  pseudomonas: 0.1
  soft-tissue-gas: 0.07
  course-hours: 0.02

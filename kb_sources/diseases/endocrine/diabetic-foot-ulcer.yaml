# yaml-language-server: $schema=../../schema/disease.json
name: Diabetic foot ulcer
synonyms: [diabetic foot, diabetic foot infection, neuropathic foot ulcer, diabetic foot wound, mal perforans]
icd10cm: [E11.621, E10.621]
expected: 0.0015
ages: {"<15": 0.002, 15-44: 0.3, 45-64: 1.6, 65+: 1.8}
usual_ages: {from: 42, to: 85}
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
  anaerobes: 0.15
  anemia: 0.4
  antibiotic-failure: 0.15
  bone-destruction: 0.18
  bone-marrow-edema: 0.22
  callus: 0.45
  chills: 0.12
  claudication: 0.17
  cool-foot: 0.17
  course-days: 0.25
  course-hours: 0.02
  course-months: 0.33
  course-weeks: 0.4
  diabetic-retinopathy: 0.35
  digital-gangrene: 0.15
  diminished-leg-pulses: 0.42
  distal-paresthesia: 0.45
  dry-skin: 0.3
  fever: 0.2
  foot-pain: 0.35
  foot-swelling: 0.5
  foot-ulcer: 0.95
  foul-wound-odor: 0.3
  hammer-toes: 0.2
  high-creatinine: 0.3
  high-crp: 0.6
  high-esr: 0.6
  high-hba1c: 0.85
  hyperglycemia: 0.75
  hypoalbuminemia: 0.3
  hyporeflexia: 0.4
  known-diabetes: 0.95
  leg-artery-stenosis: 0.35
  leg-numbness: 0.45
  leg-trophic-changes: 0.25
  leukocytosis: 0.38
  low-ankle-brachial-index: 0.35
  lymphangitis: 0.05
  malaise: 0.17
  neutrophilia: 0.32
  peripheral-neuropathy: 0.75
  poor-wound-healing: 0.65
  positive-wound-culture: 0.6
  probe-to-bone: 0.22
  proteinuria: 0.3
  pseudomonas: 0.1
  rocker-bottom-foot: 0.07
  sensory-loss: 0.65
  skin-erythema: 0.5
  skin-necrosis: 0.22
  skin-warmth: 0.35
  soft-tissue-gas: 0.07
  spreading-erythema: 0.22
  staphylococcus-aureus: 0.3
  tachycardia: 0.17
  thick-discolored-nails: 0.3
  vibration-position-loss: 0.55
  weeping-rash: 0.1
  wound-bleeding: 0.12
  wound-pus: 0.4
  wound-slough: 0.4

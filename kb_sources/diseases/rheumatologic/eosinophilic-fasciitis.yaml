# yaml-language-server: $schema=../../schema/disease.json
name: Eosinophilic fasciitis
synonyms: [Shulman syndrome, Shulman disease, diffuse fasciitis with eosinophilia]
mondo: MONDO:0009175
icd10cm: [M35.4]
prior: 0.000002
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.6, 65+: 0.9}
urgency: routine
course: chronic
risks:
  strenuous-exercise: 7
  checkpoint-inhibitor-use: 10
findings:
  fascial-inflammation-histology: 0.93
  skin-induration: 0.9
  fascial-thickening: 0.88
  skin-thickening: 0.85
  eosinophilia: 0.78
  limb-swelling: 0.7
  steroid-responsive: 0.68
  course-months: 0.65
  high-crp: 0.62
  tissue-eosinophilia: 0.62
  reduced-joint-motion: 0.6
  groove-sign-of-skin: 0.55
  myalgia: 0.55
  high-esr: 0.55
  joint-contractures: 0.5
  bilateral-leg-edema: 0.48
  arm-swelling: 0.48
  polyclonal-gammopathy: 0.48
  leg-pain: 0.45
  joint-stiffness: 0.45
  fatigue: 0.45
  high-aldolase: 0.45
  arm-pain: 0.42
  nonpitting-edema: 0.38
  marked-eosinophilia: 0.38
  skin-tenderness: 0.35
  joint-pain: 0.35
  course-weeks: 0.31
  skin-erythema: 0.3
  sclerotic-plaque: 0.27
  weight-loss: 0.22
  hyperpigmentation: 0.2
  carpal-tunnel: 0.18
  course-days: 0.04

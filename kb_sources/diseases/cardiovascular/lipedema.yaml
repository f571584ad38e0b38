# yaml-language-server: $schema=../../schema/disease.json
name: Lipedema
synonyms: [lipoedema, painful fat syndrome]
mondo: MONDO:0013577
icd10cm: [E88.2]
expected: 0.000008
ages: {"<15": 0.05, 15-44: 1.3, 45-64: 1.4, 65+: 0.6}
usual_ages: {from: 18, to: 68}
sexes: {male: 1, female: 60}
urgency: routine
course: chronic
risks:
  family-similar-illness: 5
  obesity: 2.2
findings:
  arm-swelling: 0.2
  bilateral-leg-edema: 0.45
  bruising: 0.65
  cool-extremities: 0.15
  course-months: 0.95
  depressed-mood: 0.2
  disproportionate-leg-fat: 0.92
  fatigue: 0.25
  flat-feet: 0.12
  gait-disturbance: 0.2
  gradual-onset: 0.7
  joint-hypermobility: 0.2
  knee-pain: 0.22
  leg-heaviness: 0.7
  leg-pain: 0.72
  limb-swelling: 0.7
  nonpitting-edema: 0.55
  progressive-course: 0.45
  skin-tenderness: 0.65
  subcutaneous-nodules: 0.25
  telangiectasias: 0.35
  varicose-veins: 0.22
  weight-gain: 0.4
  worse-late-in-day: 0.3
  worse-standing: 0.3

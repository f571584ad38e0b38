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
  bilateral-leg-edema: 0.45
  bruising: 0.65
  course-months: 0.95
  disproportionate-leg-fat: 0.92
  fatigue: 0.25
  gradual-onset: 0.7
  knee-pain: 0.22
  leg-heaviness: 0.7
  leg-pain: 0.72
  limb-swelling: 0.7
  nonpitting-edema: 0.55
  skin-tenderness: 0.65
  subcutaneous-nodules: 0.25
  varicose-veins: 0.22
  weight-gain: 0.4
  worse-late-in-day: 0.3

# yaml-language-server: $schema=../../schema/disease.json
name: Ectodermal dysplasia
synonyms: [hypohidrotic ectodermal dysplasia, anhidrotic ectodermal dysplasia, Christ-Siemens-Touraine syndrome]
mondo: MONDO:0019287
icd10cm: [Q82.4]
expected: 0.0000007
ages: {"<15": 4.5, 15-44: 0.7, 45-64: 0.05, 65+: 0.02}
usual_ages: {from: 0.2, to: 28}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  consanguinity: 5
  family-affected-males: 20
  family-similar-illness: 12
findings:
  alveolar-bone-loss: 0.3
  brittle-nails: 0.27
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.94
  course-weeks: 0.03
  dry-eyes: 0.15
  dry-mouth: 0.22
  dry-skin: 0.68
  dysarthria: 0.13
  dysmorphic-features: 0.52
  eczematous-rash: 0.22
  fever: 0.32
  flat-nasal-bridge: 0.55
  frontal-bossing: 0.48
  germline-variant: 0.42
  heat-intolerance: 0.58
  hyperpigmented-patches: 0.32
  lateral-eyebrow-loss: 0.38
  missing-teeth: 0.92
  painful-chewing: 0.22
  palmoplantar-keratoderma: 0.12
  recurrent-respiratory-infections: 0.18
  reduced-sweating: 0.75
  retained-baby-teeth: 0.35
  sparse-body-hair: 0.42
  sparse-scalp-hair: 0.88
  symptoms-since-childhood: 0.62

# yaml-language-server: $schema=../../schema/disease.json
name: Minor head injury
synonyms: [head injury, scalp contusion, scalp hematoma, bump on the head]
icd10cm: [S09.90, S00.0]
prior: 0.004  # its codes mostly count patients of other entries
ages: {"<15": 2.3, 15-44: 0.7, 45-64: 0.5, 65+: 1.4}
usual_ages: {from: 0.7, to: 88}
urgency: urgent
course: acute
risks:
  alcohol-binge: 2.5
  anticoagulant-use: 1.8
  assault: 4
  fall: 6
  road-accident: 2
  sports-injury: 2.5
findings:
  abrasions: 0.22
  anxiety: 0.08
  black-eye: 0.06
  blurred-vision: 0.03
  bruising: 0.22
  course-days: 0.08
  course-hours: 0.92
  crying-spells: 0.1
  daytime-sleepiness: 0.06
  dazed: 0.06
  dizziness: 0.12
  elevated-blood-pressure: {rate: 0.539, source: NHAMCS 2016-2021 without 2019, n: 632}  # written as 0.3
  epistaxis: 0.03
  facial-swelling: 0.08
  facial-trauma: 0.18
  fatigue: 0.08
  frontal-headache: 0.15
  fussiness: 0.08
  head-trauma: 0.95
  headache: 0.55
  inconsolable-crying: 0.03
  intoxicated-appearance: 0.06
  lethargy: 0.03
  local-bruising: 0.42
  local-tenderness: 0.55
  loss-of-consciousness-after-injury: 0.03
  nausea: 0.1
  neck-muscle-tenderness: 0.07
  neck-pain: 0.1
  occipital-headache: 0.12
  open-wound: 0.15
  painful-mass: 0.22
  photophobia: 0.03
  scalp-tenderness: 0.55
  scalp-wound: 0.55
  skin-erythema: 0.1
  sudden-onset: 0.45
  symptoms-resolved: 0.18
  vomiting: 0.06
  wound-bleeding: 0.14

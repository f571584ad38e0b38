# yaml-language-server: $schema=../../schema/disease.json
name: Carotid web
synonyms: [carotid bulb web, carotid diaphragm, intimal variant fibromuscular dysplasia]
mondo: MONDO:0979323
icd10cm: [I77.3]
expected: 0.0000007
ages: {"<15": 0.02, 15-44: 1.4, 45-64: 1.6, 65+: 0.35}
usual_ages: {from: 28, to: 68}
sexes: {male: 1, female: 1.8}
urgency: emergency
course: acute
causes:
  ischemic-stroke: 0.8
  transient-ischemic-attack: 0.15
risks:
  african-ancestry: 4
  prior-stroke: 4
findings:
  amaurosis-fugax: 0.05
  aphasia: 0.42
  arm-weakness: 0.42
  arterial-thrombosis: 0.25
  carotid-shelf: 0.95
  carotid-stenosis: 0.2
  cerebral-infarct: 0.82
  confusion: 0.1
  course-days: 0.13
  course-hours: 0.8
  course-months: 0.04
  course-weeks: 0.03
  dizziness: 0.1
  dysarthria: 0.42
  elevated-blood-pressure: 0.22
  facial-weakness: 0.52
  headache: 0.13
  hemineglect: 0.18
  hemiparesis: 0.75
  hemisensory-loss: 0.3
  homonymous-hemianopia: 0.13
  large-vessel-occlusion: 0.58
  multiple-old-infarcts: 0.13
  restricted-diffusion: 0.55
  sudden-onset: 0.85
  transient-deficit: 0.2

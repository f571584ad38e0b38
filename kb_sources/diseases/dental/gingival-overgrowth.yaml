# yaml-language-server: $schema=../../schema/disease.json
name: Gingival overgrowth
synonyms: [drug-induced gingival overgrowth, gingival enlargement, gingival fibromatosis, hereditary gingival fibromatosis]
mondo: MONDO:0002507
icd10cm: [K06.1]
expected: 0.000003
ages: {"<15": 1, 15-44: 1, 45-64: 1.2, 65+: 0.8}
usual_ages: {from: 7, to: 72}
urgency: routine
course: chronic
risks:
  calcineurin-inhibitor-use: 20
  calcium-channel-blocker-use: 8
  family-similar-illness: 4
  known-hypertension: 2
  phenytoin-use: 30
findings:
  alveolar-bone-loss: 0.28
  chronic-inflammatory-infiltrate: 0.5
  course-days: 0.01
  course-months: 0.89
  course-weeks: 0.1
  dense-collagen-stroma: 0.55
  dental-calculus: 0.55
  displaced-teeth: 0.3
  dysarthria: 0.12
  gingival-hyperplasia: 0.95
  gingival-mass: 0.3
  gum-bleeding: 0.55
  gum-swelling: 0.8
  halitosis: 0.25
  hyperkeratosis-histology: 0.25
  loose-teeth: 0.22
  malocclusion: 0.22
  mouth-pain: 0.2
  painful-chewing: 0.4
  painless-mass: 0.3
  periodontal-pockets: 0.55
  poor-dentition: 0.4
  progressive-course: 0.5
  retained-baby-teeth: 0.12
  unerupted-tooth: 0.1

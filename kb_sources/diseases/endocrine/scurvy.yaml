# yaml-language-server: $schema=../../schema/disease.json
name: Scurvy
synonyms: [vitamin C deficiency, ascorbic acid deficiency, Moller-Barlow disease, hypovitaminosis C]
mondo: MONDO:0009412
icd10cm: [E54]
prior: 0.000005
ages: {"<15": 1.5, 15-44: 0.7, 45-64: 1, 65+: 1}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: chronic
risks:
  restricted-diet: 60
  poor-diet: 14
  known-autism: 20
  heavy-alcohol-use: 4
  known-eating-disorder: 8
  prior-gastric-surgery: 5
  known-bipolar-or-psychosis: 4
  homeless-or-prison: 4
findings:
  low-vitamin-c: 0.95
  anemia: 0.72
  leg-pain: 0.65
  bruising: 0.62
  corkscrew-hairs: 0.62
  fatigue: 0.62
  gum-bleeding: 0.6
  gum-swelling: 0.55
  petechiae: 0.55
  course-weeks: 0.52
  joint-pain: 0.48
  high-esr: 0.45
  low-vitamin-d: 0.45
  purpura: 0.42
  leg-rash: 0.42
  gait-disturbance: 0.4
  course-months: 0.38
  gingival-hyperplasia: 0.38
  unable-to-bear-weight: 0.38
  pallor: 0.38
  follicular-hyperkeratosis: 0.35
  myalgia: 0.35
  high-crp: 0.35
  bone-marrow-edema: 0.35
  poor-dentition: 0.3
  leg-edema: 0.3
  irritability: 0.28
  anorexia: 0.28
  weight-loss: 0.27
  dense-metaphyseal-bands: 0.27
  joint-swelling: 0.25
  periosteal-reaction: 0.22
  muscle-hematoma: 0.17
  poor-wound-healing: 0.17
  loose-teeth: 0.15
  course-days: 0.1
  hemarthrosis: 0.1

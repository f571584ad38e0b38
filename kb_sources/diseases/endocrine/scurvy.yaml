# yaml-language-server: $schema=../../schema/disease.json
name: Scurvy
synonyms: [vitamin C deficiency, ascorbic acid deficiency, Moller-Barlow disease, hypovitaminosis C]
mondo: MONDO:0009412
icd10cm: [E54]
expected: 0.000005
ages: {"<15": 1.5, 15-44: 0.7, 45-64: 1, 65+: 1}
usual_ages: {from: 3, to: 76}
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
  anemia: 0.72
  anorexia: 0.28
  bone-marrow-edema: 0.35
  bone-pain: 0.32
  bone-tenderness: 0.28
  bruising: 0.62
  corkscrew-hairs: 0.62
  course-days: 0.1
  course-months: 0.38
  course-weeks: 0.52
  dense-metaphyseal-bands: 0.27
  depressed-mood: 0.2
  dizziness: 0.14
  dry-skin: 0.2
  epistaxis: 0.07
  exertional-dyspnea: 0.18
  fatigue: 0.62
  follicular-hyperkeratosis: 0.35
  gait-disturbance: 0.4
  generalized-weakness: 0.4
  gingival-hyperplasia: 0.38
  gum-bleeding: 0.6
  gum-swelling: 0.55
  halitosis: 0.15
  hemarthrosis: 0.1
  high-crp: 0.35
  high-esr: 0.45
  hypoalbuminemia: 0.3
  irritability: 0.28
  joint-pain: 0.48
  joint-swelling: 0.25
  knee-pain: 0.32
  leg-edema: 0.3
  leg-pain: 0.65
  leg-rash: 0.42
  limb-swelling: 0.35
  loose-teeth: 0.15
  low-bone-density: 0.35
  low-folate: 0.25
  low-grade-fever: 0.15
  low-serum-iron: 0.45
  low-vitamin-c: 0.95
  low-vitamin-d: 0.45
  malaise: 0.35
  muscle-hematoma: 0.17
  myalgia: 0.35
  pallor: 0.38
  palpable-purpura: 0.15
  periosteal-reaction: 0.22
  petechiae: 0.55
  poor-dentition: 0.3
  poor-wound-healing: 0.17
  pulmonary-hypertension: 0.04
  purpura: 0.42
  unable-to-bear-weight: 0.38
  underweight: 0.3
  weight-loss: 0.27

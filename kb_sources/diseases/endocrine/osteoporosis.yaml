# yaml-language-server: $schema=../../schema/disease.json
name: Osteoporosis
synonyms: [glucocorticoid-induced osteoporosis, postmenopausal osteoporosis, senile osteoporosis, thinning of the bones]
mondo: MONDO:0005298
icd10cm: [M81, M80]
icd9cm: ["733.0"]
expected: 0.0008
ages: {"<15": 0.01, 15-44: 0.06, 45-64: 0.8, 65+: 4.5}
usual_ages: {from: 52, to: 89}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
causes:
  distal-radius-fracture: 0.07
  hip-fracture: 0.1
  vertebral-compression-fracture: 0.25
risks:
  antiandrogen-use: 4
  anticonvulsant-use: 1.7
  asian-ancestry: 1.3
  corticosteroid-use: 4
  early-menopause: 5
  family-osteoporosis: 3
  frailty: 3
  heavy-alcohol-use: 1.5
  heavy-smoking: 1.6
  immobility: 2
  known-celiac-disease: 3
  known-eating-disorder: 5
  known-hyperthyroidism: 2
  known-rheumatoid-arthritis: 2
  levothyroxine-use: 1.2
  northern-european-ancestry: 1.3
  poor-diet: 1.6
  postmenopausal: 3.5
  ppi-use: 1.3
  prior-gastric-surgery: 2.5
  recent-fracture: 4
  sedentary: 1.4
  smoking: 1.3
findings:
  antiresorptive-use: 0.1
  back-pain: 0.42
  bisphosphonate-use: 0.03
  bone-pain: 0.03
  bone-tenderness: 0.17
  calcium-supplement-use: 0.17
  course-days: 0.13
  course-hours: 0.15
  course-months: 0.58
  course-weeks: 0.14
  distal-radius-fracture-seen: 0.08
  fall: 0.25
  fracture-on-imaging: 0.45
  fragility-fracture: 0.52
  gait-disturbance: 0.17
  gradual-onset: 0.3
  height-loss: 0.42
  hip-fracture-seen: 0.1
  hip-pain: 0.17
  incidental-presentation: 0.35
  known-osteoporosis: 0.17
  kyphosis: 0.42
  leg-pain: 0.03
  low-back-pain: 0.17
  low-bone-density: 0.93
  low-testosterone: 0.03
  low-vitamin-d: 0.17
  mechanical-back-pain: 0.22
  radicular-pain: 0.03
  recent-trauma: 0.25
  recurrent-falls: 0.17
  reduced-joint-motion: 0.03
  rib-pain: 0.05
  spinal-tenderness: 0.2
  stooped-posture: 0.3
  sudden-onset: 0.17
  thin-habitus: 0.17
  unable-to-bear-weight: 0.17
  underweight: 0.17
  upper-back-pain: 0.18
  vertebral-compression-fracture: 0.42
  worse-with-use: 0.17
  wrist-pain: 0.06

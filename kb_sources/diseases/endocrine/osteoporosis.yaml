# yaml-language-server: $schema=../../schema/disease.json
name: Osteoporosis
synonyms: [osteoporotic fracture, postmenopausal osteoporosis, senile osteoporosis]
mondo: MONDO:0005298
icd10cm: [M81, M80]
icd9cm: ["733.0"]
expected: 0.0003
ages: {"<15": 0.003, 15-44: 0.03, 45-64: 0.5, 65+: 2}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  antiandrogen-use: 4
  anticonvulsant-use: 1.7
  asian-ancestry: 1.3
  corticosteroid-use: 4
  early-menopause: 5
  family-osteoporosis: 3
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
  sedentary: 1.4
  smoking: 1.3
findings:
  amenorrhea: 0.025
  back-pain: 0.5
  bisphosphonate-use: 0.025
  bone-pain: 0.025
  bone-tenderness: 0.2
  bruising: 0.025
  calcium-supplement-use: 0.2
  course-days: 0.2
  course-hours: 0.2
  course-months: 0.5
  course-weeks: 0.2
  fragility-fracture: 0.8
  gait-disturbance: 0.2
  height-loss: 0.5
  hip-pain: 0.2
  incidental-presentation: 0.2
  known-osteoporosis: 0.2
  kyphosis: 0.5
  leg-pain: 0.025
  low-back-pain: 0.2
  low-bone-density: 0.985
  low-testosterone: 0.025
  low-vitamin-d: 0.2
  pain-on-passive-motion: 0.025
  radicular-pain: 0.025
  recent-trauma: 0.2
  recurrent-falls: 0.2
  reduced-joint-motion: 0.025
  shoulder-pain: 0.025
  spinal-tenderness: 0.2
  stooped-posture: 0.025
  sudden-onset: 0.2
  thin-habitus: 0.2
  unable-to-bear-weight: 0.2
  underweight: 0.2
  vertebral-compression-fracture: 0.5
  worse-with-use: 0.2
  wrist-pain: 0.025

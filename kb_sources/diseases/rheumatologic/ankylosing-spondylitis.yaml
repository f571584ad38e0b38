# yaml-language-server: $schema=../../schema/disease.json
name: Ankylosing spondylitis
synonyms: [axial spondyloarthritis, axSpA, Bechterew disease, Marie-Strumpell disease]
mondo: MONDO:0005306
icd10cm: [M45]
icd9cm: ["720.0", "720.2", "720.9"]
expected: 0.00005
ages: {"<15": 0.1, 15-44: 1.8, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 17, to: 50}
sexes: {male: 2.3, female: 1}
urgency: routine
course: chronic
causes:
  anemia-of-chronic-disease: 0.1
  anterior-uveitis: 0.2
  aortic-regurgitation: 0.02
  osteoporosis: 0.12
  plantar-fasciitis: 0.1
risks:
  family-inflammatory-bowel-disease: 3
  family-psoriasis: 3
  family-spondylitis: 60
  known-inflammatory-bowel-disease: 7
  known-psoriasis: 4
  known-spondylitis: 110
  tnf-inhibitor-use: 10
findings:
  anemia: 0.17
  ankle-pain: 0.14
  back-pain: 0.93
  back-stiffness: 0.78
  bamboo-spine: 0.17
  better-with-activity: 0.66
  blurred-vision: 0.03
  bone-marrow-edema: 0.5
  buttock-pain: 0.42
  chest-pain: 0.17
  chest-wall-tenderness: 0.03
  chronic-diarrhea: 0.03
  course-days: 0.01
  course-months: 0.95
  course-weeks: 0.04
  dactylitis: 0.03
  dilated-aortic-root: 0.03
  early-diastolic-murmur: 0.03
  ecg-av-block: 0.03
  enthesitis: 0.42
  episodic-course: 0.25
  exertional-dyspnea: 0.03
  eye-pain: 0.17
  fatigue: 0.42
  foot-pain: 0.25
  gait-disturbance: 0.03
  gradual-onset: 0.66
  high-crp: 0.42
  high-esr: 0.42
  hip-pain: 0.17
  hla-b27: 0.85
  inflammatory-back-pain: 0.8
  insomnia: 0.15
  joint-pain: 0.17
  joint-stiffness: 0.17
  joint-tenderness: 0.17
  knee-pain: 0.12
  kyphosis: 0.17
  leg-pain: 0.18
  limited-hip-rotation: 0.17
  low-back-pain: 0.85
  low-bone-density: 0.17
  low-grade-fever: 0.07
  marked-esr: 0.17
  morning-stiffness: 0.8
  neck-pain: 0.17
  neck-stiffness: 0.18
  night-pain: 0.42
  nsaid-response: 0.66
  nsaid-use: 0.66
  oligoarthritis: 0.17
  pain-waking-at-night: 0.55
  photophobia: 0.17
  plantar-heel-pain: 0.18
  posterior-ankle-pain: 0.14
  progressive-course: 0.33
  prolonged-morning-stiffness: 0.66
  radicular-pain: 0.03
  red-eye: 0.17
  reduced-chest-expansion: 0.17
  reduced-joint-motion: 0.42
  reduced-neck-motion: 0.22
  reduced-spinal-mobility: 0.66
  sacroiliac-tenderness: 0.42
  sacroiliitis: 0.88
  shoulder-pain: 0.17
  spinal-tenderness: 0.17
  stooped-posture: 0.12
  symptoms-worse-at-night: 0.4
  unilateral-red-eye: 0.14
  upper-back-pain: 0.25
  uveitis: 0.17
  vertebral-compression-fracture: 0.03
  weight-loss: 0.08
  worse-in-morning: 0.65

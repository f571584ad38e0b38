# yaml-language-server: $schema=../../schema/disease.json
name: Ankylosing spondylitis
synonyms: [axial spondyloarthritis, Bechterew disease, Marie-Strumpell disease]
mondo: MONDO:0005306
icd10cm: [M45]
icd9cm: ["720.0", "720.2", "720.9"]
expected: 0.00002
ages: {"<15": 0.1, 15-44: 1.5, 45-64: 0.8, 65+: 0.25}
sexes: {male: 1, female: 0.4}
urgency: routine
course: chronic
causes:
  anemia-of-chronic-disease: 0.1
  aortic-regurgitation: 0.02
  osteoporosis: 0.12
risks:
  family-inflammatory-bowel-disease: 3
  family-psoriasis: 3
  family-spondylitis: 60
  known-inflammatory-bowel-disease: 7
  known-psoriasis: 4
  known-spondylitis: 110
findings:
  anemia: 0.2
  ankle-pain: 0.025
  back-pain: 0.985
  back-stiffness: 0.8
  bamboo-spine: 0.2
  better-with-activity: 0.8
  blurred-vision: 0.025
  bone-marrow-edema: 0.2
  buttock-pain: 0.5
  chest-pain: 0.2
  chest-wall-tenderness: 0.025
  chronic-diarrhea: 0.025
  course-months: 0.985
  course-weeks: 0.025
  dactylitis: 0.025
  dilated-aortic-root: 0.025
  early-diastolic-murmur: 0.025
  early-morning-awakening: 0.025
  ecg-av-block: 0.025
  echo-aortic-regurgitation: 0.025
  enthesitis: 0.5
  exertional-dyspnea: 0.025
  eye-pain: 0.2
  fatigue: 0.5
  foot-pain: 0.2
  gait-disturbance: 0.025
  gradual-onset: 0.8
  high-crp: 0.5
  high-esr: 0.5
  high-iga: 0.025
  hip-pain: 0.2
  hla-b27: 0.8
  inflammatory-back-pain: 0.8
  insomnia: 0.025
  joint-pain: 0.2
  joint-stiffness: 0.2
  joint-tenderness: 0.2
  knee-pain: 0.025
  kyphosis: 0.2
  lacrimation: 0.025
  leg-pain: 0.025
  low-back-pain: 0.8
  low-bone-density: 0.2
  low-grade-fever: 0.025
  marked-esr: 0.2
  morning-stiffness: 0.8
  neck-pain: 0.2
  neck-stiffness: 0.025
  night-pain: 0.5
  nsaid-response: 0.8
  nsaid-use: 0.5
  oligoarthritis: 0.2
  pain-waking-at-night: 0.5
  photophobia: 0.2
  prolonged-morning-stiffness: 0.8
  radicular-pain: 0.025
  red-eye: 0.2
  reduced-chest-expansion: 0.2
  reduced-joint-motion: 0.5
  reduced-spinal-mobility: 0.8
  restrictive-spirometry: 0.025
  sacroiliac-tenderness: 0.5
  sacroiliitis: 0.985
  shoulder-pain: 0.2
  spinal-tenderness: 0.2
  stooped-posture: 0.025
  upper-lobe-opacity: 0.025
  uveitis: 0.2
  vertebral-compression-fracture: 0.025
  weight-loss: 0.025
  worse-in-morning: 0.5

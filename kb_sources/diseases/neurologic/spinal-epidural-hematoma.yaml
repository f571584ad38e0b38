# yaml-language-server: $schema=../../schema/disease.json
name: Spinal epidural hematoma
synonyms:
  - spontaneous spinal epidural hematoma
  - spinal hematoma
  - spinal extradural hemorrhage
icd10cm: [G95.19]
expected: 0.000004
ages: {"<15": 0.2, 15-44: 0.5, 45-64: 1.3, 65+: 3}
usual_ages: {from: 20, to: 84}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
causes:
  cauda-equina-syndrome: 0.15
risks:
  anticoagulant-use: 10
  antiplatelet-use: 3
  back-trauma: 15
  known-bleeding-disorder: 20
  prior-spine-surgery: 10
  recent-dural-puncture: 200
  thrombolytic-use: 20
findings:
  arm-radiation: 0.2
  arm-weakness: 0.32
  babinski-sign: 0.28
  back-pain: 0.72
  band-like-trunk-sensation: 0.12
  cauda-compression-on-imaging: 0.15
  chest-pain: 0.07
  cord-compression-on-imaging: 0.85
  course-days: 0.16
  course-hours: 0.82
  course-weeks: 0.02
  dissociated-sensory-loss: 0.2
  elevated-blood-pressure: 0.38
  fecal-incontinence: 0.12
  gait-disturbance: 0.5
  hemiparesis: 0.14
  horner-syndrome: 0.04
  hyperreflexia: 0.22
  hyporeflexia: 0.38
  hypotonia: 0.3
  leg-numbness: 0.38
  leg-radiation: 0.17
  leg-weakness: 0.78
  low-back-pain: 0.25
  neck-pain: 0.42
  neck-stiffness: 0.12
  paresthesia: 0.58
  prolonged-pt: 0.28
  prolonged-ptt: 0.17
  radicular-pain: 0.4
  rapid-progression: 0.42
  reduced-anal-tone: 0.22
  saddle-numbness: 0.17
  sensory-level: 0.58
  severe-pain: 0.65
  shoulder-pain: 0.17
  sphincter-dysfunction: 0.35
  spinal-cord-lesion: 0.28
  spinal-epidural-collection: 0.88
  spinal-epidural-mass: 0.45
  spinal-shock: 0.17
  spinal-tenderness: 0.32
  sudden-onset: 0.8
  symmetric-limb-weakness: 0.55
  thrombocytopenia: 0.08
  unable-to-walk: 0.42
  upper-back-pain: 0.42
  urinary-incontinence: 0.2
  urinary-retention: 0.48
  very-high-inr: 0.1

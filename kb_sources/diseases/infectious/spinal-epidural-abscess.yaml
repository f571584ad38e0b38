# yaml-language-server: $schema=../../schema/disease.json
name: Spinal epidural abscess
synonyms:
  - epidural abscess
  - spinal abscess
  - spinal epidural empyema
  - epidural abscess of the spine
mondo: MONDO:0005752
icd10cm: [G06.1]
expected: 0.00006
ages: {"<15": 0.08, 15-44: 0.7, 45-64: 1.7, 65+: 1.6}
usual_ages: {from: 32, to: 81}
sexes: {male: 1.7, female: 1}
urgency: emergency
course: acute
risks:
  central-venous-catheter: 5
  heavy-alcohol-use: 2.5
  injection-drug-use: 25
  known-diabetes: 3
  known-immunocompromise: 2.5
  on-dialysis: 7
  prior-spine-surgery: 6
  recent-dural-puncture: 15
  recent-infection: 3
  recent-skin-infection: 6
findings:
  anemia: 0.35
  anorexia: 0.19
  arm-weakness: 0.12
  babinski-sign: 0.14
  back-pain: 0.85
  bacteria-isolated: 0.55
  bone-marrow-edema: 0.35
  cauda-compression-on-imaging: 0.18
  chills: 0.3
  confusion: 0.1
  constipation: 0.12
  cord-compression-on-imaging: 0.55
  course-days: 0.55
  course-hours: 0.1
  course-months: 0.05
  course-weeks: 0.3
  fatigue: 0.25
  fecal-incontinence: 0.07
  fever: 0.55
  gait-disturbance: 0.32
  gram-positive-rods: 0.02
  headache: 0.1
  high-crp: 0.95
  high-esr: 0.93
  hyperglycemia: 0.3
  hyperreflexia: 0.17
  hyporeflexia: 0.15
  leg-radiation: 0.27
  leg-weakness: 0.45
  leukocytosis: 0.65
  low-back-pain: 0.52
  malaise: 0.35
  marked-esr: 0.72
  myalgia: 0.09
  neck-pain: 0.22
  neck-stiffness: 0.14
  neutrophilia: 0.55
  night-pain: 0.35
  night-sweats: 0.12
  paraspinal-tenderness: 0.3
  paravertebral-abscess: 0.32
  paresthesia: 0.3
  positive-blood-culture: 0.58
  positive-wound-culture: 0.6
  progressive-course: 0.45
  psoas-collection: 0.15
  radicular-pain: 0.38
  reduced-anal-tone: 0.11
  saddle-numbness: 0.11
  sensory-level: 0.17
  sensory-loss: 0.3
  severe-pain: 0.55
  sphincter-dysfunction: 0.25
  spinal-epidural-collection: 0.95
  spinal-tenderness: 0.62
  spondylodiscitis-on-imaging: 0.55
  staphylococcus-aureus: 0.62
  tachycardia: 0.38
  unable-to-walk: 0.2
  upper-back-pain: 0.25
  urinary-incontinence: 0.14
  urinary-retention: 0.27

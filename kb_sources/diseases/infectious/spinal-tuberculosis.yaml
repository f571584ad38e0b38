# yaml-language-server: $schema=../../schema/disease.json
name: Spinal tuberculosis
synonyms:
  - Pott disease
  - Pott's spine
  - tuberculous spondylitis
  - tuberculous spondylodiscitis
  - spinal TB
mondo: MONDO:0043836
icd10cm: [A18.01]
expected: 0.00001
ages: {"<15": 0.4, 15-44: 1.2, 45-64: 1.1, 65+: 1.1}
usual_ages: {from: 13, to: 76}
urgency: urgent
course: chronic
causes:
  psoas-abscess: 0.25
risks:
  immigrant: 14
  known-diabetes: 1.5
  known-hiv: 8
  known-immunocompromise: 2.5
  prior-tuberculosis: 18
  south-asia-stay: 15
  tuberculosis-contact: 14
findings:
  acid-fast-bacilli: 0.58
  anemia: 0.42
  anorexia: 0.35
  babinski-sign: 0.16
  back-pain: 0.9
  back-stiffness: 0.32
  bone-destruction: 0.82
  bone-marrow-edema: 0.55
  caseating-granulomas: 0.7
  cord-compression-on-imaging: 0.42
  cough: 0.12
  course-days: 0.03
  course-months: 0.77
  course-weeks: 0.2
  draining-sinus: 0.05
  fatigue: 0.42
  fever: 0.4
  fluctuant-swelling: 0.08
  gait-disturbance: 0.32
  generalized-weakness: 0.19
  gibbus: 0.28
  gradual-onset: 0.7
  granulomatous-inflammation: 0.78
  high-crp: 0.78
  high-esr: 0.85
  hyperreflexia: 0.22
  kyphosis: 0.35
  leg-radiation: 0.2
  leg-weakness: 0.42
  leukocytosis: 0.2
  low-back-pain: 0.5
  low-grade-fever: 0.3
  lytic-bone-lesions: 0.45
  malaise: 0.3
  neck-pain: 0.1
  night-pain: 0.42
  night-sweats: 0.35
  paravertebral-abscess: 0.72
  paresthesia: 0.28
  positive-tuberculin-test: 0.8
  progressive-course: 0.5
  psoas-collection: 0.28
  radicular-pain: 0.28
  reduced-spinal-mobility: 0.4
  sensory-level: 0.14
  sensory-loss: 0.25
  spasticity: 0.14
  sphincter-dysfunction: 0.15
  spinal-epidural-collection: 0.38
  spinal-tenderness: 0.7
  spondylodiscitis-on-imaging: 0.72
  unable-to-walk: 0.15
  upper-back-pain: 0.45
  upper-lobe-opacity: 0.17
  urinary-retention: 0.1
  vertebral-compression-fracture: 0.45
  weight-loss: 0.5

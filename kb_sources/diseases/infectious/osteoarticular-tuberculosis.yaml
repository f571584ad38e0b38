# yaml-language-server: $schema=../../schema/disease.json
name: Osteoarticular tuberculosis
synonyms: [tuberculous arthritis, tuberculous osteomyelitis, extraspinal skeletal tuberculosis, tuberculous tenosynovitis]
icd10cm: [A18.02, A18.03]
expected: 0.0000025
ages: {"<15": 0.7, 15-44: 1.2, 45-64: 1, 65+: 1.1}
usual_ages: {from: 4, to: 79}
urgency: urgent
course: chronic
risks:
  africa-travel: 3
  immigrant: 5
  immunosuppressant-use: 3
  known-hiv: 4
  prior-tuberculosis: 8
  south-asia-stay: 6
  tuberculosis-contact: 10
findings:
  abscess-on-imaging: 0.38
  acid-fast-bacilli: 0.68
  anemia: 0.28
  antibiotic-failure: 0.28
  bone-destruction: 0.52
  bone-marrow-edema: 0.32
  bone-pain: 0.38
  caseating-granulomas: 0.75
  course-days: 0.02
  course-months: 0.85
  course-weeks: 0.13
  draining-sinus: 0.25
  fever: 0.27
  high-crp: 0.68
  high-esr: 0.75
  hip-pain: 0.2
  joint-effusion: 0.42
  joint-erosions: 0.38
  joint-pain: 0.72
  joint-swelling: 0.65
  knee-pain: 0.25
  local-tenderness: 0.48
  lytic-bone-lesions: 0.58
  monoarthritis: 0.55
  multinucleated-giant-cells: 0.48
  night-sweats: 0.18
  periarticular-mass: 0.27
  positive-tuberculin-test: 0.58
  reduced-joint-motion: 0.62
  synovial-pannus: 0.38
  tenosynovitis: 0.15
  upper-lobe-opacity: 0.13
  weight-loss: 0.32
  wrist-swelling: 0.13

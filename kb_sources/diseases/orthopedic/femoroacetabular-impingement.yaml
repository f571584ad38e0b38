# yaml-language-server: $schema=../../schema/disease.json
name: Femoroacetabular impingement
synonyms: [hip impingement, FAI syndrome, acetabular labral tear]
icd10cm: [M25.85]
expected: 0.00003
ages: {"<15": 0.3, 15-44: 2.2, 45-64: 0.6, 65+: 0.08}
usual_ages: {from: 16, to: 50}
urgency: routine
course: chronic
risks:
  athlete: 6
findings:
  buttock-pain: 0.22
  course-days: 0.03
  course-months: 0.83
  course-weeks: 0.14
  gait-disturbance: 0.22
  gradual-onset: 0.78
  hip-groin-pain: 0.9
  hip-impingement-test: 0.9
  hip-pain: 0.95
  joint-crepitus: 0.3
  joint-space-narrowing: 0.12
  joint-stiffness: 0.45
  knee-locking: 0.35
  labral-tear-on-imaging: 0.6
  lateral-hip-pain: 0.35
  limited-hip-rotation: 0.78
  low-back-pain: 0.22
  mechanical-joint-pain: 0.78
  night-pain: 0.15
  nsaid-response: 0.3
  osteophytes: 0.12
  pain-on-sitting: 0.45
  progressive-course: 0.39
  reduced-joint-motion: 0.7
  subchondral-sclerosis: 0.22
  worse-with-use: 0.7

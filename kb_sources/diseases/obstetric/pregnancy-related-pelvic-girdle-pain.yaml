# yaml-language-server: $schema=../../schema/disease.json
name: Pregnancy-related pelvic girdle pain
synonyms: [pelvic girdle pain, symphysis pubis dysfunction, pubic symphysis diastasis]
icd10cm: [O26.7]
expected: 0.00003
ages: {"<15": 0.005, 15-44: 2.6, 45-64: 0.03, 65+: 0.001}
usual_ages: {from: 20, to: 41}
urgency: routine
course: chronic
sex: female
risks:
  joint-hypermobility: 2.5
  multiparity: 1.8
  obesity: 1.4
findings:
  buttock-pain: 0.48
  course-days: 0.18
  course-months: 0.2
  course-weeks: 0.62
  fatigue: 0.2
  fragmented-sleep: 0.28
  functional-impairment: 0.35
  gait-disturbance: 0.5
  gradual-onset: 0.55
  groin-pain: 0.45
  hip-pain: 0.35
  intrauterine-pregnancy: 0.5
  joint-crepitus: 0.15
  late-pregnancy: 0.65
  local-tenderness: 0.55
  low-back-pain: 0.52
  lower-abdominal-pain: 0.58
  night-pain: 0.25
  pain-on-changing-position: 0.72
  pelvic-pain: 0.82
  perineal-pain: 0.15
  posterior-thigh-pain: 0.2
  postpartum: 0.1
  pregnancy: 0.88
  progressive-course: 0.35
  relief-with-rest: 0.5
  sacroiliac-tenderness: 0.45
  suprapubic-pain: 0.58
  suprapubic-tenderness: 0.4
  unable-to-bear-weight: 0.06
  waddling-gait: 0.35
  worse-late-in-day: 0.3
  worse-standing: 0.45
  worse-with-use: 0.72

# yaml-language-server: $schema=../../schema/disease.json
name: Round ligament pain
synonyms: [round ligament syndrome, round ligament strain]
icd10cm: [O26.89]
expected: 0.00006
ages: {"<15": 0.01, 15-44: 2.6, 45-64: 0.02, 65+: 0.001}
usual_ages: {from: 18, to: 39}
urgency: routine
course: relapsing
sex: female
risks:
  multiple-pregnancy: 2
findings:
  anxiety: 0.12
  closed-cervical-os: 0.65
  course-days: 0.45
  course-hours: 0.25
  course-weeks: 0.3
  crampy-abdominal-pain: 0.2
  early-pregnancy: 0.5
  episodic-course: 0.62
  groin-pain: 0.55
  hip-pain: 0.12
  intrauterine-pregnancy: 0.75
  lasting-minutes: 0.2
  late-pregnancy: 0.45
  llq-pain: 0.25
  low-back-pain: 0.1
  lower-abdominal-pain: 0.85
  lower-abdominal-tenderness: 0.22
  pain-on-changing-position: 0.8
  pain-radiating-to-groin: 0.3
  pain-with-cough-or-sitting: 0.35
  pelvic-pain: 0.65
  pregnancy: 0.95
  relief-with-rest: 0.55
  rlq-pain: 0.42
  rlq-tenderness: 0.12
  seconds-long-pain: 0.48
  sudden-abdominal-pain: 0.3
  sudden-onset: 0.35
  symptoms-resolved: 0.3
  unilateral-pelvic-pain: 0.58
  worse-with-use: 0.55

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
  closed-cervical-os: 0.65
  course-days: 0.45
  course-hours: 0.25
  course-weeks: 0.3
  episodic-course: 0.62
  groin-pain: 0.55
  intrauterine-pregnancy: 0.75
  llq-pain: 0.25
  lower-abdominal-pain: 0.85
  lower-abdominal-tenderness: 0.22
  pain-on-changing-position: 0.8
  pregnancy: 0.95
  relief-with-rest: 0.55
  rlq-pain: 0.42
  seconds-long-pain: 0.48
  sudden-onset: 0.35
  unilateral-pelvic-pain: 0.58

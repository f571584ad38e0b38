# yaml-language-server: $schema=../../schema/disease.json
name: Mittelschmerz
synonyms: [ovulation pain, ovulatory pain]
icd10cm: [N94.0]
expected: 0.00005
ages: {"<15": 0.4, 15-44: 2.4, 45-64: 0.08, 65+: 0.001}
usual_ages: {from: 14, to: 40}
urgency: routine
course: relapsing
sex: female
findings:
  adnexal-tenderness: 0.3
  bloating: 0.18
  course-hours: 0.7
  course-months: 0.25
  crampy-abdominal-pain: 0.35
  cyclic-pelvic-pain: 0.55
  episodic-course: 0.55
  intermenstrual-bleeding: 0.15
  llq-pain: 0.35
  lower-abdominal-pain: 0.8
  lower-abdominal-tenderness: 0.35
  midcycle-pain: 0.9
  nausea: 0.12
  pelvic-free-fluid: 0.4
  rlq-pain: 0.42
  sudden-onset: 0.38
  symptoms-resolved: 0.35
  unilateral-pelvic-pain: 0.85

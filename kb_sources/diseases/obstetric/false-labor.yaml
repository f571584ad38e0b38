# yaml-language-server: $schema=../../schema/disease.json
name: False labor
synonyms: [Braxton Hicks contractions, prodromal labor, practice contractions]
icd10cm: [O47]
expected: 0.0001
ages: {"<15": 0.01, 15-44: 2.5, 45-64: 0.01, 65+: 0.001}
usual_ages: {from: 18, to: 38}
sex: female
urgency: routine
course: acute
risks:
  low-fluid-intake: 3
  recent-intercourse: 2
findings:
  abdominal-pain: 0.65
  anxiety: 0.12
  better-with-activity: 0.25
  bilateral-leg-edema: 0.12
  bloating: 0.08
  cervical-effacement: 0.1
  closed-cervical-os: 0.8
  course-days: 0.17
  course-hours: 0.8
  course-weeks: 0.03
  crampy-abdominal-pain: 0.35
  dehydration: 0.12
  episodic-course: 0.45
  exertional-symptoms: 0.15
  fatigue: 0.15
  fragmented-sleep: 0.12
  groin-pain: 0.12
  insomnia: 0.12
  intrauterine-pregnancy: 0.6
  lasting-minutes: 0.15
  late-pregnancy: 0.95
  low-back-pain: 0.3
  lower-abdominal-pain: 0.55
  nausea: 0.06
  pain-on-changing-position: 0.08
  pelvic-heaviness: 0.3
  pelvic-pain: 0.25
  pregnancy: 0.95
  relief-with-rest: 0.45
  suprapubic-pain: 0.15
  suprapubic-tenderness: 0.05
  symptoms-resolved: 0.45
  symptoms-worse-at-night: 0.15
  term-pregnancy: 0.55
  urinary-frequency: 0.12
  uterine-contractions: 0.92
  uterine-cramping: 0.55
  vaginal-discharge: 0.08
  worse-late-in-day: 0.2
  abnormal-vaginal-bleeding: {rate: 0.0892, source: NHAMCS 2016-2021 without 2019, n: 55}  # added by counting

# yaml-language-server: $schema=../../schema/disease.json
name: Pelvic congestion syndrome
synonyms: [pelvic venous insufficiency, ovarian vein reflux, pelvic venous disorder]
mondo: MONDO:0004762
icd10cm: [N94.89]
expected: 0.00001
ages: {"<15": 0.01, 15-44: 2, 45-64: 1, 65+: 0.08}
usual_ages: {from: 24, to: 51}
sex: female
urgency: routine
course: chronic
risks:
  multiparity: 4
findings:
  adnexal-tenderness: 0.4
  bloating: 0.25
  chronic-pelvic-pain: 0.95
  course-days: 0.01
  course-months: 0.93
  course-weeks: 0.06
  deep-dyspareunia: 0.45
  dysmenorrhea: 0.55
  dyspareunia: 0.55
  fatigue: 0.25
  hemorrhoidal-swelling: 0.12
  iliac-vein-compression: 0.12
  leg-heaviness: 0.25
  low-back-pain: 0.4
  lower-abdominal-pain: 0.5
  menorrhagia: 0.15
  pelvic-heaviness: 0.7
  pelvic-varices: 0.95
  premenstrual-symptoms: 0.25
  relief-with-rest: 0.45
  renal-vein-compression: 0.12
  unilateral-pelvic-pain: 0.3
  urinary-frequency: 0.25
  vaginal-discharge: 0.12
  varicose-veins: 0.4
  vulvar-pain: 0.1
  worse-late-in-day: 0.55
  worse-standing: 0.7

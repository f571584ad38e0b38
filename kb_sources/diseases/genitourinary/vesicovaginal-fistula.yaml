# yaml-language-server: $schema=../../schema/disease.json
name: Vesicovaginal fistula
synonyms: [obstetric fistula, bladder-vaginal fistula, vesico-vaginal fistula]
icd10cm: [N82.0]
expected: 0.000002
ages: {"<15": 0.04, 15-44: 1.4, 45-64: 1.4, 65+: 0.6}
usual_ages: {from: 19, to: 72}
urgency: routine
course: chronic
sex: female
risks:
  known-gynecologic-cancer: 10
  pelvic-radiation: 20
  prior-pelvic-surgery: 12
  prolonged-labor: 20
  recent-cesarean: 8
findings:
  amenorrhea: 0.09
  bacteriuria: 0.28
  bladder-calculus-seen: 0.1
  bladder-fistula-tract: 0.92
  bladder-wall-defect: 0.4
  continuous-vaginal-leak: 0.92
  course-days: 0.12
  course-hours: 0.01
  course-months: 0.6
  course-weeks: 0.27
  depressed-mood: 0.13
  dyspareunia: 0.13
  dysuria: 0.2
  hematuria: 0.15
  hydronephrosis: 0.1
  object-in-vagina: 0.1
  pelvic-pain: 0.15
  pyuria: 0.3
  recent-surgery: 0.32
  recurrent-urinary-infections: 0.3
  skin-maceration: 0.13
  social-withdrawal: 0.13
  suprapubic-pain: 0.15
  vulvar-erythema: 0.25
  vulvar-itching: 0.15
  watery-vaginal-discharge: 0.42

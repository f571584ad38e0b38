# yaml-language-server: $schema=../../schema/disease.json
name: Vaginal foreign body
synonyms: [retained tampon, forgotten tampon, retained condom]
icd10cm: [T19.2]
expected: 0.00007
ages: {"<15": 0.6, 15-44: 2.2, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 5, to: 50}
urgency: urgent
course: acute
sex: female
risks:
  recent-intercourse: 3
  recent-menses: 3
  tampon-use: 12
findings:
  abnormal-vaginal-bleeding: 0.28
  anaerobes: 0.2
  antibiotic-failure: 0.08
  anxiety: 0.2
  course-days: 0.42
  course-hours: 0.4
  course-months: 0.02
  course-weeks: 0.16
  crampy-abdominal-pain: 0.1
  dyspareunia: 0.12
  dysuria: 0.1
  fever: 0.04
  fishy-vaginal-odor: 0.5
  foul-wound-odor: 0.2
  high-vaginal-ph: 0.4
  intermenstrual-bleeding: 0.15
  lower-abdominal-pain: 0.18
  malaise: 0.04
  object-in-vagina: 0.82
  pain-on-sitting: 0.06
  pelvic-heaviness: 0.15
  pelvic-pain: 0.25
  urinary-frequency: 0.06
  vaginal-discharge: 0.68
  vaginal-mass: 0.12
  vulvar-erythema: 0.14
  vulvar-itching: 0.15
  vulvar-pain: 0.2
  watery-vaginal-discharge: 0.25

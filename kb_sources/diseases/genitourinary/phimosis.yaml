# yaml-language-server: $schema=../../schema/disease.json
name: Phimosis
synonyms:
  - tight foreskin
  - pathological phimosis
  - preputial stenosis
  - non-retractable foreskin
mondo: MONDO:0006904
icd10cm: [N47.1]
expected: 0.00013
ages: {"<15": 4, 15-44: 0.7, 45-64: 0.45, 65+: 0.55}
usual_ages: {from: 3, to: 62}
sex: male
urgency: routine
course: chronic
causes:
  balanitis: 0.25
risks:
  known-diabetes: 2.5
  recurrent-urinary-infections: 3
findings:
  bleeding-skin-lesion: 0.06
  course-days: 0.12
  course-hours: 0.04
  course-months: 0.67
  course-weeks: 0.17
  dysuria: 0.28
  episodic-course: 0.15
  erectile-dysfunction: 0.05
  foul-wound-odor: 0.08
  genital-itching: 0.17
  gradual-onset: 0.42
  hyperglycemia: 0.08
  incidental-presentation: 0.15
  interrupted-stream: 0.17
  local-tenderness: 0.12
  nonretractile-foreskin: 0.95
  penile-pain: 0.38
  penile-swelling: 0.2
  postvoid-dribbling: 0.17
  progressive-course: 0.2
  pyuria: 0.08
  balanitis: 0.38
  skin-erythema: 0.2
  skin-fissures: 0.24
  skin-thickening: 0.15
  symptoms-since-childhood: 0.3
  uncircumcised: 0.93
  urethral-discharge: 0.06
  urinary-frequency: 0.08
  urinary-hesitancy: 0.12
  urinary-retention: 0.05
  voiding-difficulty: 0.27
  weak-urinary-stream: 0.27
  white-genital-plaques: 0.27

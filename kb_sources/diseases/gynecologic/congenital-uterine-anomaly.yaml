# yaml-language-server: $schema=../../schema/disease.json
name: Congenital uterine anomaly
synonyms: [uterus didelphys, bicornuate uterus, septate uterus, unicornuate uterus]
icd10cm: [Q51.1, Q51.2, Q51.3, Q51.4]
expected: 0.000004
ages: {"<15": 0.4, 15-44: 2.5, 45-64: 0.2, 65+: 0.04}
usual_ages: {from: 13, to: 43}
urgency: routine
course: chronic
sex: female
causes:
  female-infertility: 0.2
findings:
  abnormal-vaginal-bleeding: 0.18
  absent-kidney: 0.18
  adnexal-mass: 0.17
  course-days: 0.1
  course-hours: 0.08
  course-months: 0.62
  course-weeks: 0.1
  cyclic-pelvic-pain: 0.22
  duplicated-uterus: 0.95
  dysmenorrhea: 0.38
  dyspareunia: 0.15
  fetal-malpresentation: 0.2
  hematocolpos: 0.15
  incidental-presentation: 0.35
  infertility: 0.25
  irregular-menses: 0.13
  irregular-uterus: 0.15
  lower-abdominal-pain: 0.35
  menorrhagia: 0.1
  normal-puberty: 0.25
  pelvic-pain: 0.35
  peritoneal-implants-of-endometrium: 0.1
  pregnancy: 0.42
  previous-cesarean: 0.13
  previous-preterm-birth: 0.1
  recurrent-miscarriage: 0.22

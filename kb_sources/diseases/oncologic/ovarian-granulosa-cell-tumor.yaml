# yaml-language-server: $schema=../../schema/disease.json
name: Ovarian granulosa cell tumor
synonyms: [granulosa cell tumor, adult granulosa cell tumor, juvenile granulosa cell tumor, granulosa-theca cell tumor]
mondo: MONDO:0023283
icd10cm: [D39.1, C56]
prior: 0.000005
ages: {"<15": 0.25, 15-44: 0.8, 45-64: 1.8, 65+: 1.1}
sex: female
urgency: routine
course: chronic
causes:
  endometrial-hyperplasia: 0.32
  ovarian-torsion: 0.06
  endometrial-cancer: 0.06
findings:
  abdominal-distension: 0.4
  abdominal-mass: 0.42
  abdominal-pain: 0.45
  abnormal-vaginal-bleeding: 0.55
  adnexal-mass: 0.93
  amenorrhea: 0.14
  ascites: 0.16
  breast-pain: 0.17
  call-exner-bodies: 0.82
  calretinin-positive: 0.8
  cd99-positive: 0.48
  complex-adnexal-mass: 0.78
  course-days: 0.07
  course-hours: 0.08
  course-months: 0.63
  course-weeks: 0.22
  early-puberty: 0.07
  foxl2-mutation: 0.85
  hemoperitoneum: 0.08
  high-amh: 0.72
  high-ca-125: 0.3
  high-estradiol: 0.62
  high-inhibin: 0.87
  inhibin-positive: 0.92
  irregular-menses: 0.27
  low-gonadotropins: 0.35
  menorrhagia: 0.18
  pelvic-pain: 0.38
  postmenopausal-bleeding: 0.35
  solid-cystic-mass: 0.72
  thick-endometrium: 0.48
  vimentin-positive: 0.62
  virilization: 0.04
